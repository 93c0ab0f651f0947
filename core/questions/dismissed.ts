import type { Case } from '../case/case.ts';
import { type Reader, sql } from '../case/sql.ts';

export const SUGGESTION_KINDS = ['exclusion', 'claim', 'account'] as const;
export type SuggestionKind = (typeof SUGGESTION_KINDS)[number];

/** Stops a suggestion, which is known by its query, from being offered again. */
export function dismissSuggestion(
  theCase: Case,
  kind: SuggestionKind,
  query: string,
): Promise<void> {
  return theCase.write('dismiss suggestion', { kind, query }, (transaction) =>
    transaction.run(sql`INSERT INTO dismissed_suggestions VALUES (${kind}, ${query})`),
  );
}

export async function withoutDismissed<Suggestion extends { query: string }>(
  reader: Reader,
  kind: SuggestionKind,
  suggestions: Suggestion[],
): Promise<Suggestion[]> {
  const dismissed = await reader.value<string[]>(
    sql`SELECT coalesce(list(query), []) FROM dismissed_suggestions WHERE kind = ${kind}`,
  );
  return suggestions.filter(({ query }) => !dismissed.includes(query));
}
