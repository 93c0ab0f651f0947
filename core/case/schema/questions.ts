export const tables = `
CREATE SEQUENCE exclusion_ids;
CREATE TABLE exclusions (
  id UINTEGER NOT NULL,
  query VARCHAR NOT NULL,
  since DOUBLE,
  until DOUBLE,
  fixed BOOLEAN NOT NULL,      -- it does not extend to posts that come into play later
  reason VARCHAR NOT NULL,
  who VARCHAR NOT NULL,
  created VARCHAR NOT NULL,
  undone VARCHAR               -- when, if it no longer holds
);

-- A post stands here once, under the earliest exclusion that covers it.
CREATE TABLE excluded_posts (exclusion UINTEGER NOT NULL, seq UINTEGER NOT NULL);

-- The posts in play. Every analysis reads this view.
CREATE VIEW posts AS FROM imported_posts ANTI JOIN excluded_posts USING (seq);

-- The analyst's word on a stretch of time: the collection was down, or it was not.
CREATE SEQUENCE gap_ruling_ids;
CREATE TABLE gap_rulings (
  id UINTEGER NOT NULL,
  since DOUBLE NOT NULL,
  until DOUBLE NOT NULL,
  outage BOOLEAN NOT NULL,
  note VARCHAR NOT NULL
);

CREATE TABLE topics (place UINTEGER NOT NULL, name VARCHAR NOT NULL, query VARCHAR NOT NULL);

CREATE SEQUENCE claim_ids;
CREATE TABLE claims (
  id UINTEGER NOT NULL,
  title VARCHAR NOT NULL,
  query VARCHAR NOT NULL,
  verdict VARCHAR,             -- NULL until the analyst rules
  note VARCHAR NOT NULL,
  correction UINTEGER,         -- the post that the analyst names as the first correction
  who VARCHAR,
  ruled VARCHAR
);

-- Names are in lower case, without the @.
CREATE TABLE official_accounts (name VARCHAR NOT NULL);

CREATE TABLE dismissed_suggestions (kind VARCHAR NOT NULL, query VARCHAR NOT NULL);
`;
