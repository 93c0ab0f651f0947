import { groupNearCopies } from '../../clusters/near-copies.ts';
import { corpusOf } from '../../text/corpus.ts';

/** Looser than near-copies: posts that say much the same. */
const CLUSTER_COSINE = 0.4;

/** The indices of texts that are alike, the largest cluster first. Single texts are left out. */
export function clusterTexts(texts: string[]): number[][] {
  const members = texts.map((): number[] => []);
  const leaders = groupNearCopies(corpusOf(texts), { threshold: CLUSTER_COSINE });
  leaders.forEach((leader, index) => members[leader].push(index));
  return members.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
}
