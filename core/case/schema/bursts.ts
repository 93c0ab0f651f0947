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

-- The posts of each topic of a replay: those of a keyword, or of an incident.
CREATE TABLE replay_posts (
  run UINTEGER NOT NULL,  -- the id of the replay among the results
  topic UINTEGER NOT NULL,
  seq UINTEGER NOT NULL,
  confidence DOUBLE       -- the classifier's probability that the post is a real report
);

-- The analyst's word on an event. It is tied to words and times, so that it outlives a run.
CREATE SEQUENCE verdict_ids;
CREATE TABLE event_verdicts (
  id INTEGER NOT NULL,
  profile VARCHAR NOT NULL,
  terms VARCHAR[] NOT NULL,
  since DOUBLE NOT NULL,
  until DOUBLE NOT NULL,
  is_real BOOLEAN NOT NULL
);

-- The background files that replays have used, so that they can be run again.
CREATE TABLE backgrounds (sha256 VARCHAR NOT NULL, file VARCHAR NOT NULL);
`;
