export const REDACTION_WARNING =
  'Accounts and post ids are replaced, but anyone can search the web for a post’s words and ' +
  'find its author. People’s names written out in a post are not removed.';
