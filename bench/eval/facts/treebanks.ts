import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Parser } from '../../../core/facts/parser/parser.ts';

export interface GoldWord {
  text: string;
  lemma: string;
  upos: string;
  xpos: string;
  /** The index of its head, or -1 for the root. */
  head: number;
  relation: string;
}

export function readTreebank(data: string, file: string): GoldWord[][] {
  const blocks = readFileSync(join(data, 'treebanks', file), 'utf8').split(/\n\s*\n/);
  return blocks
    .map((block) =>
      block
        .split('\n')
        .filter((line) => /^\d+\t/.test(line))
        .map((line) => {
          const [, text, lemma, upos, xpos, , head, relation] = line.split('\t');
          return { text, lemma, upos, xpos, head: Number(head) - 1, relation };
        }),
    )
    .filter((sentence) => sentence.length > 0);
}

/** A sentence without some of its words. Their dependents go to the nearest head that is kept. */
export function keepWords(sentence: GoldWord[], keep: (word: GoldWord) => boolean): GoldWord[] {
  const kept = sentence.filter((word) => word.head < 0 || keep(word));
  return kept.map((word) => {
    let { head } = word;
    while (head >= 0 && !kept.includes(sentence[head])) head = sentence[head].head;
    return { ...word, head: kept.indexOf(sentence[head]) };
  });
}

/** Attachment scores in percent as in CoNLL 2018: punctuation counts, and subtypes do not. */
export function attachmentScores(
  parser: Parser,
  sentences: GoldWord[][],
): { uas: number; las: number } {
  const main = (relation: string): string => relation.split(':')[0];
  let [words, attached, labelled] = [0, 0, 0];
  for (const sentence of sentences) {
    parser.parse(sentence.map((word) => word.text)).forEach((arc, at) => {
      words++;
      if (arc.head !== sentence[at].head) return;
      attached++;
      if (main(arc.relation) === main(sentence[at].relation)) labelled++;
    });
  }
  return { uas: (100 * attached) / words, las: (100 * labelled) / words };
}
