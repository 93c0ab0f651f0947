// Stretches of a post's text, `start` to `stop`, are in UTF-16 units.
export const tables = `
-- The figures that posts state, in the unit of their attribute.
CREATE TABLE post_facts (
  seq UINTEGER NOT NULL,
  attribute VARCHAR NOT NULL,
  value DOUBLE NOT NULL,
  bound VARCHAR,             -- such as 'at least' or 'about'; NULL for a plain figure
  place VARCHAR,             -- the place that the figure is about, as written
  source VARCHAR,            -- whom the post cites, as written
  start UINTEGER NOT NULL,
  stop UINTEGER NOT NULL
);

-- Values that are no numbers: a date, a time, a tsunami warning.
CREATE TABLE post_details (
  seq UINTEGER NOT NULL,
  attribute VARCHAR NOT NULL,
  value VARCHAR NOT NULL,
  start UINTEGER NOT NULL,
  stop UINTEGER NOT NULL
);

-- Triplets, and textual pairs, whose attribute is the predicate and whose value is the object.
CREATE TABLE post_statements (
  seq UINTEGER NOT NULL,
  kind VARCHAR NOT NULL,     -- 'triplet', 'central', 'root' or 'prepositional'
  subject VARCHAR NOT NULL,
  predicate VARCHAR NOT NULL,
  object VARCHAR NOT NULL,
  gist VARCHAR NOT NULL      -- equal for statements that say the same
);

-- The analyst's word on a value: 'pinned' or 'rejected'.
CREATE TABLE fact_verdicts (attribute VARCHAR NOT NULL, value VARCHAR NOT NULL, verdict VARCHAR NOT NULL);

-- Web pages that the analyst saved and added.
CREATE TABLE saved_pages (
  sha256 VARCHAR NOT NULL,
  name VARCHAR NOT NULL,
  title VARCHAR NOT NULL,
  time DOUBLE,
  text VARCHAR NOT NULL
);

CREATE TABLE place_mentions (
  seq UINTEGER NOT NULL,
  text VARCHAR NOT NULL,     -- as written in the post
  start UINTEGER NOT NULL,
  stop UINTEGER NOT NULL,
  in_hashtag BOOLEAN NOT NULL  -- part of a longer hashtag, as in #OttawaFlood
);
CREATE VIEW post_places AS FROM place_mentions WHERE NOT in_hashtag;

-- What each mention or profile location, as written, was taken to mean.
CREATE TABLE place_readings (layer VARCHAR NOT NULL, text VARCHAR NOT NULL, place VARCHAR NOT NULL);

CREATE TABLE places (
  id VARCHAR NOT NULL,       -- the full name, such as 'Boulder, Colorado, United States'
  name VARCHAR NOT NULL,
  kind VARCHAR NOT NULL,
  region VARCHAR,            -- the id of the region that it is or lies in
  country VARCHAR,
  lat DOUBLE NOT NULL,
  lon DOUBLE NOT NULL
);

-- The analyst's own gazetteer.
CREATE TABLE local_places (name VARCHAR NOT NULL, lat DOUBLE NOT NULL, lon DOUBLE NOT NULL);
`;
