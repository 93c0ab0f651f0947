import { shippedParser } from '../../../core/facts/parser/parser.ts';
import type { Row, Suite } from '../suite.ts';
import { rangeRows } from './infoboxes.ts';
import { numberRows } from './numbers.ts';
import { placeRows } from './places.ts';
import { attachmentScores, type GoldWord, keepWords, readTreebank } from './treebanks.ts';

const TARGET_LAS = 78;

/** Tweebank as the parser is given posts: without "RT", links and hashtag signs. */
function asParsed(post: GoldWord[]): GoldWord[] {
  const opening = post.findIndex(({ text }) => !/^(?:RT|@\w+|:)$/.test(text));
  const kept = keepWords(
    post,
    (word) => post.indexOf(word) >= opening && !/^URL\d/.test(word.text),
  );
  return kept.map((word) => ({ ...word, text: word.text.replace(/^[#@](?=.)/, '') }));
}

function* parserRows(data: string): Generator<Row> {
  const parser = shippedParser();
  const web = attachmentScores(parser, readTreebank(data, 'ud-ewt/en_ewt-ud-test.conllu'));
  const tweebank = readTreebank(data, 'tweebank/en-ud-tweet-test.fixed.conllu');
  const posts = attachmentScores(parser, tweebank.map(asParsed));
  yield {
    test: 'Parser, EWT test',
    measure: 'LAS',
    ours: web.las,
    target: TARGET_LAS,
    met: web.las >= TARGET_LAS,
  };
  yield { test: 'Parser, EWT test', measure: 'UAS', ours: web.uas };
  yield {
    test: 'Parser, Tweebank test without RT, opening handles and links',
    measure: 'LAS',
    ours: posts.las,
  };
  yield {
    test: 'Parser, Tweebank test without RT, opening handles and links',
    measure: 'UAS',
    ours: posts.uas,
  };
}

export const suite: Suite = async function* ({ data }) {
  yield* parserRows(data);
  yield* numberRows(data);
  yield* rangeRows(data);
  yield* placeRows(data);
};
