// Stretches of a text, `start` to `stop`, are in UTF-16 units.
export const tables = `
-- What posts and pages state of an attribute: a number in the attribute's unit, or a detail.
CREATE TABLE found_facts (
  origin VARCHAR NOT NULL,   -- 'posts' or 'pages'
  item UINTEGER NOT NULL,    -- a post's seq, or the id of a passage
  attribute VARCHAR NOT NULL,
  value DOUBLE,
  detail VARCHAR,            -- a date, a time, the state of a tsunami warning
  bound VARCHAR,             -- such as 'at least' or 'feared'; NULL for a plain figure
  written VARCHAR,           -- the figure in the text's own unit, where that is another
  place VARCHAR,             -- the place that the figure is about, as written
  source VARCHAR,            -- whom the text cites, as written
  start UINTEGER NOT NULL,
  stop UINTEGER NOT NULL,
  series VARCHAR NOT NULL    -- the id of that place, or '' for the event as a whole
);
CREATE VIEW post_facts AS
  SELECT item AS seq, * EXCLUDE (origin, item, detail) FROM found_facts
  WHERE origin = 'posts' AND value IS NOT NULL;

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
  text VARCHAR NOT NULL      -- one paragraph a line
);

-- The titles of linked pages and the paragraphs of saved ones, as they were last read.
CREATE TABLE passages (
  id UINTEGER NOT NULL,
  page VARCHAR NOT NULL,     -- the page's title
  seq UINTEGER,              -- the first post that links to it; NULL for a saved page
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

-- Geotags are looked up by squares of a fiftieth of a degree, about 2 km.
CREATE VIEW geotag_squares AS
  SELECT seq, lat, lon, round(lat * 50)::INTEGER || ' ' || round(lon * 50)::INTEGER AS text
  FROM posts WHERE lat IS NOT NULL AND lon IS NOT NULL;

-- What each mention, profile location or square was taken to mean.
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

CREATE VIEW located_posts AS
  SELECT layer, seq, place FROM (
    SELECT 'mention' AS layer, seq, text FROM place_mentions
    UNION ALL SELECT 'geotag', seq, text FROM geotag_squares
    UNION ALL SELECT 'profile', seq, profile_location FROM posts WHERE profile_location IS NOT NULL
  ) JOIN place_readings USING (layer, text);

-- The analyst's own gazetteer.
CREATE TABLE local_places (name VARCHAR NOT NULL, lat DOUBLE NOT NULL, lon DOUBLE NOT NULL);
`;
