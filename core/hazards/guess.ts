import { cached, POST_CHANGES } from '../case/cache.ts';
import { Case } from '../case/case.ts';
import { readSetting, writeSetting } from '../case/settings.ts';
import { type Reader, sql } from '../case/sql.ts';
import { stemOf } from '../text/stems.ts';
import { isStopWord } from '../text/stop-words.ts';
import { Kind, kindOf } from '../text/words.ts';
import { GENERAL_HAZARD, type Hazard, hazardNamed, listHazards } from './hazards.ts';

const SAMPLED_POSTS = 10_000;
/** Below this share of posts, a hazard's words are taken for everyday talk. */
const LEAST_SHARE = 0.01;
/** Against the archive's commonest word: firefighters at a train crash do not make it a fire. */
const LEAST_PROMINENCE = 0.2;
/** Shorter words, such as "fire", turn up inside too many unrelated hashtags. */
const SHORTEST_INSIDE_HASHTAG = 5;
/** Shorter words are mostly the function words of other languages. */
const SHORTEST_TOPIC_WORD = 4;

interface WordShare {
  word: string;
  stem: string;
  share: number;
}

/** The words that at least one in a thousand of an even sample of the posts hold. */
async function commonWords(reader: Reader): Promise<WordShare[]> {
  const posts = await reader.value<number>(sql`SELECT count(*) FROM posts`);
  const every = Math.max(1, Math.ceil(posts / SAMPLED_POSTS));
  return reader.all<WordShare>(sql`
    WITH sampled AS MATERIALIZED (SELECT tokens FROM posts WHERE seq % ${every} = 0),
      shares AS (
        SELECT id, count(*) / (SELECT count(*) FROM sampled) AS share
        FROM (SELECT unnest(list_distinct(tokens)) AS id FROM sampled) GROUP BY id)
    SELECT word, stem, share FROM shares JOIN terms USING (id) WHERE share >= 0.001`);
}

function shareOf(hazard: Hazard, words: WordShare[]): number {
  const stems = new Set(hazard.words.map(stemOf));
  const long = hazard.words.filter((word) => word.length >= SHORTEST_INSIDE_HASHTAG);
  const speaksOfIt = ({ word, stem }: WordShare): boolean =>
    stems.has(stem) || (word[0] === '#' && long.some((part) => word.includes(part)));
  return words.filter(speaksOfIt).reduce((sum, { share }) => sum + share, 0);
}

async function commonestHazard(reader: Reader): Promise<string> {
  const words = await commonWords(reader);
  const topShare = words
    .filter(({ word }) => kindOf(word) === Kind.word && word.length >= SHORTEST_TOPIC_WORD)
    .reduce((top, { word, share }) => (isStopWord(word) ? top : Math.max(top, share)), 0);
  let best = {
    hazard: hazardNamed(GENERAL_HAZARD),
    share: Math.max(LEAST_SHARE, LEAST_PROMINENCE * topShare),
  };
  for (const hazard of listHazards()) {
    const share = shareOf(hazard, words);
    if (share > best.share) best = { hazard, share };
  }
  return best.hazard.name;
}

const guess = cached('hazard', commonestHazard, { only: POST_CHANGES });

/** The hazard that the posts speak of most, if it is among the main things that they speak of. */
export async function guessHazard(reader: Reader): Promise<Hazard> {
  // A transaction may see posts that the log does not cover yet.
  return hazardNamed(
    await (reader instanceof Case ? guess.recall(reader) : commonestHazard(reader)),
  );
}

/** The hazard that the analyst chose, or else the guess. */
export async function hazardOf(reader: Reader): Promise<Hazard> {
  const chosen = await readSetting<string>(reader, 'hazard');
  return chosen ? hazardNamed(chosen) : guessHazard(reader);
}

export function chooseHazard(theCase: Case, name: string): Promise<void> {
  return writeSetting(theCase, 'hazard', hazardNamed(name).name);
}
