// Tasks and labels are only ever added to: a change is a new row, so the earlier state stays on record.
export const tables = `
CREATE SEQUENCE task_version_ids;
CREATE TABLE task_versions (
  id INTEGER NOT NULL,
  name VARCHAR NOT NULL,
  definition VARCHAR           -- JSON; NULL when the task was removed
);

CREATE SEQUENCE decision_ids;
CREATE TABLE decisions (
  id INTEGER NOT NULL,
  task VARCHAR NOT NULL,
  how VARCHAR NOT NULL,        -- check, post, thread, import, or copy for imported near-copies
  who VARCHAR NOT NULL,
  time VARCHAR NOT NULL,
  model VARCHAR,               -- the model whose ranking offered the post or thread
  thread INTEGER,
  note VARCHAR
);

CREATE TABLE labels (
  decision INTEGER NOT NULL,
  seq UINTEGER NOT NULL,
  label VARCHAR,               -- NULL for "unsure"
  spread BOOLEAN NOT NULL      -- taken from a near-copy or a thread, and not from reading this post
);

-- The batch tells one undoing from another, for its seal in the log.
CREATE TABLE undone_decisions (decision INTEGER NOT NULL, batch INTEGER NOT NULL);

-- Each post's newest label for a task. Its own outranks a near-copy's, which outranks its thread's.
-- A thread that was found incoherent gives its posts none.
CREATE VIEW standing_labels AS
  FROM (
    SELECT task, seq, label, CASE WHEN spread AND how <> 'thread' THEN 'copy' ELSE how END AS how,
      who, time, model, note, decision
    FROM labels JOIN decisions ON id = decision ANTI JOIN undone_decisions USING (decision)
    QUALIFY row_number() OVER (
      PARTITION BY task, seq ORDER BY spread, decisions.how = 'thread', decision DESC) = 1)
  WHERE label IS NOT NULL OR how <> 'thread';

CREATE VIEW current_labels AS FROM standing_labels WHERE label IS NOT NULL;

-- A thread keeps its id and its posts when threads are found again, so citations of it stay true.
CREATE TABLE threads (id INTEGER NOT NULL, fingerprint VARCHAR NOT NULL);
CREATE TABLE thread_posts (thread INTEGER NOT NULL, seq UINTEGER NOT NULL);

-- What the Tweet4act filter kept.
CREATE TABLE filtered_posts (seq UINTEGER NOT NULL);

-- The best posts for each label of a task, from its last ranking.
CREATE TABLE ranked_posts (
  task VARCHAR NOT NULL,
  label VARCHAR NOT NULL,
  seq UINTEGER NOT NULL,
  rank UINTEGER NOT NULL,
  known BOOLEAN NOT NULL,      -- had the label from a person
  likely BOOLEAN NOT NULL      -- has the label, or the model would give it
);
`;
