// Columns that are wide or nearly random stay uncompressed, which saves seconds on each million posts.
export const tables = `
CREATE TABLE imported_sources (
  id UINTEGER NOT NULL,
  name VARCHAR NOT NULL,
  sha256 VARCHAR NOT NULL,
  bytes DOUBLE NOT NULL,
  format VARCHAR NOT NULL,
  format_title VARCHAR NOT NULL,
  imported VARCHAR NOT NULL,
  withdrawn VARCHAR,
  records UINTEGER NOT NULL,     -- kept + duplicates + skipped
  kept UINTEGER NOT NULL,        -- grows when it takes over posts from a withdrawn source
  duplicates UINTEGER NOT NULL,
  skipped UINTEGER NOT NULL,
  skip_reasons VARCHAR NOT NULL, -- JSON: a count for each reason
  first_seq UINTEGER NOT NULL,   -- its import numbered the posts that it brought from here
  brought UINTEGER NOT NULL,
  copy VARCHAR NOT NULL,         -- relative to the case's folder
  container VARCHAR,             -- the zip that it came out of
  container_sha256 VARCHAR,
  collector VARCHAR,
  method VARCHAR,
  query VARCHAR,
  event_description VARCHAR,     -- JSON, as CrisisLex keeps it beside the file
  settings VARCHAR NOT NULL,     -- JSON: how it was read
  notes VARCHAR NOT NULL         -- JSON: what was assumed or mended
);

CREATE VIEW sources AS FROM imported_sources WHERE withdrawn IS NULL;

CREATE TABLE imported_posts (
  seq UINTEGER NOT NULL,       -- the post's number in this case, never reused
  id VARCHAR USING COMPRESSION uncompressed NOT NULL,
  source UINTEGER NOT NULL,
  position UINTEGER NOT NULL,  -- the record's number in its source, from 1
  time DOUBLE USING COMPRESSION uncompressed, -- milliseconds since 1970, UTC; NULL when undated
  date_only BOOLEAN NOT NULL,  -- the day is known and the time of day is not
  author VARCHAR USING COMPRESSION uncompressed,
  voice UINTEGER USING COMPRESSION uncompressed NOT NULL,
  text VARCHAR USING COMPRESSION uncompressed NOT NULL,
  copy_key DOUBLE USING COMPRESSION uncompressed NOT NULL,
  tokens UINTEGER[] USING COMPRESSION uncompressed NOT NULL,
  cut BOOLEAN NOT NULL,        -- the source holds only the start of the text
  retweet BOOLEAN NOT NULL,
  retweet_of VARCHAR,
  retweeted_author VARCHAR,
  reply_to VARCHAR,
  lang VARCHAR,
  lat DOUBLE,
  lon DOUBLE,
  place VARCHAR,
  profile_location VARCHAR,
  links VARCHAR,               -- expanded addresses, one a line, where the source gives them
  link_titles VARCHAR          -- one a line
);

-- The hash by which a later record is known to be the same post.
CREATE TABLE post_keys (
  seq UINTEGER NOT NULL,
  high INTEGER USING COMPRESSION uncompressed NOT NULL,
  low INTEGER USING COMPRESSION uncompressed NOT NULL
);

CREATE TABLE repeats (seq UINTEGER NOT NULL, source UINTEGER NOT NULL, position UINTEGER NOT NULL);

-- Every record that held each post.
CREATE VIEW occurrences AS
  SELECT seq, source, position FROM imported_posts UNION ALL FROM repeats;

-- Where the labelled or annotated posts of a withdrawn source stood, should it be imported again.
CREATE TABLE withdrawn_posts (
  seq UINTEGER NOT NULL,
  source UINTEGER NOT NULL,
  position UINTEGER NOT NULL,
  copy_key DOUBLE NOT NULL
);

CREATE TABLE skipped_records (
  source UINTEGER NOT NULL,
  position UINTEGER NOT NULL,
  line UINTEGER NOT NULL,
  reason VARCHAR NOT NULL
);

-- Posts that a source holds only because its own retweet, quote or answer them.
CREATE TABLE context_posts (
  id VARCHAR NOT NULL,
  source UINTEGER NOT NULL,
  time DOUBLE,
  author VARCHAR,
  text VARCHAR NOT NULL,
  reply_to VARCHAR
);

CREATE TABLE terms (
  id UINTEGER NOT NULL,
  word VARCHAR USING COMPRESSION uncompressed NOT NULL,
  stem VARCHAR USING COMPRESSION uncompressed NOT NULL,
  stem_id UINTEGER NOT NULL
);

-- Rate-limit notices: the collector was told that it had missed posts.
CREATE TABLE limit_notices (source UINTEGER NOT NULL, time DOUBLE NOT NULL, missed DOUBLE NOT NULL);
`;
