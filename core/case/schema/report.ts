export const tables = `
-- A quick checksum of each sealed row that concerns a post. It proves nothing, as the digests in
-- the log do, but once one of those fails it shows which posts to name.
CREATE TABLE row_marks (table_name VARCHAR NOT NULL, seq UINTEGER NOT NULL, mark UINTEGER NOT NULL);

CREATE TABLE post_notes (seq UINTEGER PRIMARY KEY, starred BOOLEAN NOT NULL, note VARCHAR NOT NULL);

CREATE SEQUENCE pin_ids;
CREATE TABLE pins (
  id INTEGER NOT NULL,
  title VARCHAR NOT NULL,
  chart VARCHAR,               -- JSON; NULL for a pinned search
  selection VARCHAR NOT NULL,  -- JSON
  revision VARCHAR NOT NULL,
  last_result INTEGER NOT NULL -- the newest stored result at the time
);

CREATE TABLE section_edits (
  section VARCHAR PRIMARY KEY,
  title VARCHAR,
  comment VARCHAR,
  rewritten VARCHAR,           -- JSON: the section as the analyst left it
  basis VARCHAR,               -- a digest of the draft that the analyst was working from
  dropped BOOLEAN NOT NULL
);
`;
