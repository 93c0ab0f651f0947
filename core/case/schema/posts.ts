// Compressing the three widest columns would add about a second to the import of a million posts.
export const tables = `
CREATE TABLE sources (
  id UINTEGER NOT NULL,
  name VARCHAR NOT NULL,
  sha256 VARCHAR NOT NULL,
  bytes DOUBLE NOT NULL,
  format VARCHAR NOT NULL,
  imported VARCHAR NOT NULL,
  records UINTEGER NOT NULL,
  kept UINTEGER NOT NULL,
  duplicates UINTEGER NOT NULL
);

CREATE TABLE imported_posts (
  seq UINTEGER NOT NULL,       -- the post's number in this case, never reused
  id VARCHAR USING COMPRESSION uncompressed NOT NULL,
  source UINTEGER NOT NULL,
  position UINTEGER NOT NULL,  -- the record's number in its source, from 1
  time DOUBLE,                 -- milliseconds since 1970, UTC; NULL when undated
  date_only BOOLEAN NOT NULL,  -- the day is known and the time of day is not
  author VARCHAR,
  voice UINTEGER NOT NULL,
  text VARCHAR USING COMPRESSION uncompressed NOT NULL,
  copy_key DOUBLE NOT NULL,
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

CREATE TABLE terms (
  id UINTEGER NOT NULL,
  word VARCHAR NOT NULL,
  stem VARCHAR NOT NULL,
  stem_id UINTEGER NOT NULL
);

-- Rate-limit notices: the collector was told that it had missed posts.
CREATE TABLE limit_notices (source UINTEGER NOT NULL, time DOUBLE NOT NULL, missed DOUBLE NOT NULL);
`;
