export const tables = `
CREATE SEQUENCE official_entry_ids;
CREATE TABLE official_entries (
  id INTEGER NOT NULL,
  time DOUBLE NOT NULL,
  kind VARCHAR NOT NULL,           -- warning, impact, all-clear or other
  label VARCHAR NOT NULL,
  no_later_than BOOLEAN NOT NULL,  -- the time is only an upper bound, such as that of a retweet
  post UINTEGER                    -- the post that the entry was taken from
);

-- The analyst's word on an event. It is tied to words and times, so that it outlives a run.
CREATE TABLE event_verdicts (
  stems VARCHAR[] NOT NULL,
  since DOUBLE NOT NULL,
  until DOUBLE NOT NULL,
  is_real BOOLEAN NOT NULL
);
`;
