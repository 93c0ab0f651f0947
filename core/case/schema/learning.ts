export const tables = `
-- The analyst's own models, trained here or imported, each as the text of its model file.
CREATE TABLE models (
  name VARCHAR NOT NULL,
  task VARCHAR,                -- the labels that it was trained on; NULL if it was imported
  labels VARCHAR[] NOT NULL,
  card VARCHAR NOT NULL,
  file VARCHAR NOT NULL,
  created VARCHAR NOT NULL
);

-- What cross-validation made of each labelled post, when the model had been trained without it.
CREATE TABLE held_out (
  model VARCHAR NOT NULL,
  seq UINTEGER NOT NULL,
  truth UTINYINT NOT NULL,
  choice UTINYINT NOT NULL,
  probabilities FLOAT[] NOT NULL
);

-- Each post that a model learned from, with the solver's state, from which retraining starts.
CREATE TABLE learned_posts (
  model VARCHAR NOT NULL,
  seq UINTEGER NOT NULL,
  truth UTINYINT NOT NULL,
  duals FLOAT[] NOT NULL
);

-- The last run of each model over the posts.
CREATE SEQUENCE classification_ids;
CREATE TABLE classifications (
  run UINTEGER NOT NULL,
  model VARCHAR NOT NULL,
  labels VARCHAR[] NOT NULL,
  sha256 VARCHAR NOT NULL,     -- of the model file
  revision VARCHAR NOT NULL,
  created VARCHAR NOT NULL
);

CREATE TABLE predicted (
  run UINTEGER NOT NULL,
  seq UINTEGER NOT NULL,
  choice UTINYINT NOT NULL,    -- the label's place in the run's labels, from 0
  unfamiliar BOOLEAN NOT NULL,
  probabilities FLOAT[] USING COMPRESSION uncompressed NOT NULL
);

-- Excluded posts can have predictions too: join this to the view of posts.
CREATE VIEW predictions AS
  SELECT model, seq, labels[choice + 1] AS label, probabilities[choice + 1] AS confidence,
    labels, probabilities, unfamiliar
  FROM predicted JOIN classifications USING (run);
`;
