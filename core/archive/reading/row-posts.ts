import { locate } from '../formats/position.ts';
import { decoded, isYes, looksCut, markByPrefix, retweetedIn } from '../formats/values.ts';
import { idInLink, isSnowflake } from '../ids.ts';
import type { Entry, Post } from '../post.ts';
import { isBlank, type RawRecord } from '../records/record.ts';
import type { CellReader } from './columns.ts';
import { cellReader, type FieldReaders, fieldReaders, type Table } from './field-readers.ts';
import { languageCode } from './languages.ts';
import type { Notes } from './notes.ts';
import { referenceIn, type RowIds } from './row-ids.ts';
import type { RowTimes } from './row-times.ts';

const LINKS = /https?:\/\/(?:(?![,;]https?:)[^\s|'"\]])+(?<![,;])/g;
const NO_POST = /^((grand )?total:?)?$/i;
/** Accents, Hangul parts and kana marks that macOS stores apart from their letters. */
const MAY_COMPOSE = /[\u0300-\u036f\u3099-\u309a\u1100-\u11ff]/;

/** Takes out what an editor or another system may have done to a text. */
function tidied(text: string): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  return (MAY_COMPOSE.test(lines) ? lines.normalize() : lines).trim();
}

/** Turns the rows of a table, or flat JSON records, into posts. */
export class RowPosts {
  private readonly field: FieldReaders;
  private readonly others = new Map<string, CellReader>();
  private readonly hasRetweetMarker: boolean;
  private readonly namedWidth: number;

  constructor(
    private readonly table: Table,
    private readonly ids: RowIds,
    private readonly times: RowTimes,
    private readonly notes: Notes,
  ) {
    this.field = fieldReaders(table);
    this.hasRetweetMarker = Boolean(table.map.retweet || table.map.retweet_of);
    this.namedWidth = table.columns.names.findLastIndex(Boolean) + 1;
  }

  read(record: RawRecord): Entry {
    const fault = this.faultIn(record);
    if (fault) return { skip: fault };
    const { field } = this;
    const { format } = this.table;
    const written = field.text(record);
    const text = format?.decoded || format?.exact ? written : decoded(written);
    const author = field.author(record);
    const post: Post = {
      id: undefined,
      idState: format && !format.exact ? 'sound' : undefined,
      text: format ? text : tidied(text),
      time: undefined,
      dateOnly: false,
      author: (author[0] === '@' && !format?.exact ? author.slice(1) : author) || undefined,
      cut: false,
      retweet: false,
      retweetedAuthor: undefined,
    };
    const link = field.link(record);
    this.ids.identify(post, field.id(record), link, record.line);
    const ownId = post.idState === 'damaged' ? undefined : post.id;
    const timedId = link === '' || isSnowflake(ownId ?? '') ? ownId : idInLink(link);
    this.times.date(post, field.time(record), format?.exact ? undefined : timedId, record.line);
    if (this.isAnnotation(post)) return { skip: 'not a post' };
    if (this.hasRetweetMarker) this.markRetweet(post, record);
    else markByPrefix(post);
    this.addDetails(post, record);
    return (
      format?.finish?.(post, (column) => this.other(column)(record), this.table.columns.has) ?? post
    );
  }

  private faultIn(record: RawRecord): string | undefined {
    const { names } = this.table.columns;
    const { cells } = record;
    if (!cells) {
      const { id, text, time } = this.field;
      return id(record) || text(record) || time(record) ? undefined : 'not a post';
    }
    if (cells.length !== names.length) {
      const isShifted = cells.length < this.namedWidth || !isBlank(cells.slice(names.length));
      if (isShifted) return 'wrong number of fields';
    }
    // Files that were joined end to end keep their headers.
    const last = this.namedWidth - 1;
    const isHeader =
      last > 0 &&
      cells[last] === names[last] &&
      names.every((name, index) => name === cells[index]?.trim());
    return isHeader ? 'repeated header' : undefined;
  }

  /** A row of totals or units has none of what the table's posts have. */
  private isAnnotation({ text, time, id = '' }: Post): boolean {
    const { map } = this.table;
    return (
      time === undefined && Boolean(map.time || map.id) && NO_POST.test(text) && !/\d/.test(id)
    );
  }

  private markRetweet(post: Post, record: RawRecord): void {
    const { field } = this;
    const marker = field.retweet(record);
    const original = field.retweet_of(record);
    const isExact = this.table.format?.exact;
    const namesOriginal = !isExact && !/^(0|-1|false|)$/i.test(original);
    post.retweet = namesOriginal || isYes(marker) || /^(retweet|share)$/i.test(marker);
    if (!post.retweet) return;
    post.retweetOf = isExact ? original || undefined : referenceIn(original);
    post.retweetedAuthor = field.retweeted_author(record) || retweetedIn(post.text);
    post.cut = looksCut(post.text);
  }

  private addDetails(post: Post, record: RawRecord): void {
    const { field } = this;
    const isExact = this.table.format?.exact;
    const [parent, lang] = [field.reply_to(record), field.lang(record)];
    const [place, home] = [field.place(record), field.profile_location(record)];
    const [links, titles] = [field.links(record), field.link_titles(record)];
    if (parent) post.replyTo = isExact ? parent : referenceIn(parent);
    if (lang) post.lang = isExact ? lang : languageCode(lang);
    if (place) post.place = place;
    if (home) post.profileLocation = home;
    if (links) post.links = isExact ? links.split('\n') : (links.match(LINKS) ?? undefined);
    if (titles) post.linkTitles = titles.split('\n');
    const [lat, lon] = [field.lat(record), field.lon(record)];
    if (locate(post, lat, lon).lat === undefined && /[^0.]/.test(lat + lon)) {
      this.notes.addValue('unreadablePosition', `${lat}, ${lon}`, record.line);
    }
  }

  private other(column: string): CellReader {
    let read = this.others.get(column);
    if (!read) this.others.set(column, (read = cellReader(this.table, column)));
    return read;
  }
}
