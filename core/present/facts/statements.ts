/** Subject, predicate and object, and the paper's three kinds of textual pair. */
export const STATEMENT_KINDS = ['triplet', 'central', 'root', 'prepositional'] as const;
