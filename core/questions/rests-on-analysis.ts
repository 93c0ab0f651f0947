import { postOperators } from '../search/query/post-operators.ts';

const ACCOUNT_OPERATORS = ['account', 'written_by', 'to', 'asking'];

/** Whether a query asks about labels, predictions or the like, and not only about posts as imported. */
export async function restsOnAnalysis(query: string): Promise<boolean> {
  const { parseQuery, wantedLeaves } = await import('../search/query/parse.ts');
  const tree = parseQuery(query);
  return [...wantedLeaves(tree, true), ...wantedLeaves(tree, false)].some(
    (leaf) =>
      leaf.kind === 'field' &&
      leaf.value !== '' &&
      !Object.hasOwn(postOperators, leaf.name) &&
      !ACCOUNT_OPERATORS.includes(leaf.name),
  );
}
