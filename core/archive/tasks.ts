import { createReadStream } from 'node:fs';
import { decodeXML } from 'entities';
import Papa from 'papaparse';
import type { Terms } from '../text/corpus.ts';
import { type Batch, BatchBuilder } from './batch.ts';
import type { Post } from './post.ts';

const TWITTER_EPOCH = 1288834974657;

/** Reads a comma-separated archive with a header row. */
export async function* readBatches(input: {
  path: string;
  source: number;
  terms: Terms;
  nextSeq: number;
}): AsyncGenerator<Batch> {
  const builder = new BatchBuilder(input.terms, input.nextSeq);
  const rows = createReadStream(input.path, 'utf8').pipe(
    Papa.parse(Papa.NODE_STREAM_INPUT, { skipEmptyLines: true }),
  ) as AsyncIterable<string[]>;
  let header: string[] | undefined;
  let posts: Post[] = [];
  let position = 0;
  for await (const row of rows) {
    if (!header) {
      header = row.map((name) => name.trim().toLowerCase());
      continue;
    }
    const cell = (...names: string[]): string | undefined =>
      row[header?.findIndex((name) => names.includes(name)) ?? -1];
    const id = cell('id', 'tweet id')?.replaceAll("'", '');
    const text = decodeXML(cell('text', 'tweet text', 'tweet') ?? '');
    const written = cell('created_at');
    const fromId = id ? Number(BigInt(id) >> 22n) + TWITTER_EPOCH : undefined;
    const retweetedAuthor = /^RT @(\w+)/.exec(text)?.[1];
    posts.push({
      id: id ?? String(position + 1),
      position: ++position,
      text,
      time: written ? Date.parse(written) : fromId,
      author: cell('author'),
      retweet: retweetedAuthor !== undefined,
      retweetedAuthor,
      lat: Number(cell('lat')),
      lon: Number(cell('lon')),
    });
    if (posts.length === 4096) {
      yield builder.build(input.source, posts);
      posts = [];
    }
  }
  if (posts.length > 0) yield builder.build(input.source, posts);
}
