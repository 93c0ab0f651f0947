import { type AnyCorpus, TermReader } from '../../text/terms.ts';
import { dealSubjects, forEveryTerm, stemsOfTerm } from '../watch/every-term.ts';
import { subjectsOf } from '../watch/subjects.ts';
import { BACKGROUND_FORMAT, type BackgroundFile } from './background.ts';

/** A rarer term could give away a single post. */
const LEAST_USES = 3;
const MOST_TERMS = 200_000;

/** The background of some posts. It holds no account, link or number. */
export function countBackground({
  name,
  corpus,
}: {
  name: string;
  corpus: AnyCorpus;
}): BackgroundFile {
  const subjects = subjectsOf(corpus.terms);
  const reader = new TermReader(corpus.terms);
  const rows = new Uint32Array(corpus.size).map((_, row) => row);
  const terms: BackgroundFile['terms'] = [];
  const [share] = dealSubjects(corpus.tokens, subjects, { leastPosts: LEAST_USES, count: 1 });
  forEveryTerm(corpus.tokens, rows, subjects, { share, leastPosts: LEAST_USES }, (term, ranks) => {
    terms.push([stemsOfTerm(term, subjects, reader), ranks.length]);
    return true;
  });
  terms.sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  const voices = corpus.size;
  return { format: BACKGROUND_FORMAT, version: 1, name, voices, terms: terms.slice(0, MOST_TERMS) };
}
