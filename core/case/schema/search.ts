export const tables = `
CREATE TABLE saved_searches (
  name VARCHAR NOT NULL,
  view VARCHAR NOT NULL,  -- the query, time range, sort and fold, as JSON
  who VARCHAR NOT NULL,
  saved VARCHAR NOT NULL
);

-- For texts whose source gives no language. Filled when it is first asked for.
CREATE TABLE detected_languages (copy_key DOUBLE NOT NULL, detected VARCHAR NOT NULL);
`;
