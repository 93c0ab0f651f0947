import type { JsonFormat, JsonObject, TableFormat } from './format.ts';
import { bluesky } from './json/bluesky.ts';
import { enveloped } from './json/enveloped.ts';
import { gnip } from './json/gnip.ts';
import { grailbird } from './json/grailbird.ts';
import { jetstream } from './json/jetstream.ts';
import { mastodon } from './json/mastodon.ts';
import { mongo } from './json/mongo.ts';
import { notices } from './json/notices.ts';
import { snscrape } from './json/snscrape.ts';
import { v1 } from './json/v1.ts';
import { v2Includes } from './json/v2-includes.ts';
import { v2 } from './json/v2.ts';
import { xArchive, xLongTexts } from './json/x-archive.ts';
import { zeeschuimer } from './json/zeeschuimer.ts';
import { afterword } from './tables/afterword.ts';
import { archiveCsv } from './tables/archive-csv.ts';
import { brandwatch } from './tables/brandwatch.ts';
import { fourcat } from './tables/fourcat.ts';
import { hydrator } from './tables/hydrator.ts';
import { json2csv } from './tables/json2csv.ts';
import { meltwater } from './tables/meltwater.ts';
import { nodexl } from './tables/nodexl.ts';
import { rtweet } from './tables/rtweet.ts';
import { tags } from './tables/tags.ts';
import { tcat } from './tables/tcat.ts';
import { twarcCsv } from './tables/twarc-csv.ts';
import { twint } from './tables/twint.ts';
import { twitwi } from './tables/twitwi.ts';

/** The first that recognises a record reads it, so a variant comes before what it varies. */
const JSON_FORMATS: JsonFormat[] = [
  mongo,
  grailbird,
  xArchive,
  v1,
  notices,
  snscrape,
  v2,
  zeeschuimer,
  gnip,
  bluesky,
  jetstream,
  mastodon,
  enveloped,
  xLongTexts,
  v2Includes,
];

export const TABLE_FORMATS: TableFormat[] = [
  afterword,
  archiveCsv,
  brandwatch,
  fourcat,
  hydrator,
  json2csv,
  meltwater,
  nodexl,
  rtweet,
  tags,
  tcat,
  twarcCsv,
  twint,
  twitwi,
];

export function jsonFormatOf(record: JsonObject): JsonFormat | undefined {
  return JSON_FORMATS.find((format) => format.recognises(record));
}
