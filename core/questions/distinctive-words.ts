import { type Reader, sql, type Sql } from '../case/sql.ts';
import { isContentWord } from './content-words.ts';
import { RANDOM_PLACE, sampleSql } from './sample.ts';

const FOCUS_POSTS = 5000;
const OTHER_POSTS = 50_000;
/** Dunning's G² at which a difference has a chance of 1 in 100. */
const LEAST_EVIDENCE = 6.63;

/** A word that some posts use far more than the rest do. */
export interface DistinctiveWord {
  /** As it is usually written. */
  word: string;
  /** The copy keys of the texts in focus that have it. */
  texts: number[];
  /** The share of the other texts that have it. */
  shareElsewhere: number;
  /** How many times more common it is in focus. */
  lift: number;
  evidence: number;
}

/** Dunning's (1993) log likelihood ratio G², for `a` of `ofA` texts against `b` of `ofB`. */
function logLikelihoodRatio(a: number, ofA: number, b: number, ofB: number): number {
  const pooled = (a + b) / (ofA + ofB);
  const cells = [
    [a, ofA * pooled],
    [ofA - a, ofA * (1 - pooled)],
    [b, ofB * pooled],
    [ofB - b, ofB * (1 - pooled)],
  ];
  const terms = cells.map(([seen, expected]) => (seen > 0 ? seen * Math.log(seen / expected) : 0));
  return 2 * terms.reduce((sum, term) => sum + term);
}

/**
 * The words that set the posts in `focus` apart and are also used elsewhere, best attested first.
 * Copies of a text count once, so that one much-retweeted post does not supply them all.
 */
export async function distinctiveWords(reader: Reader, focus: Sql): Promise<DistinctiveWord[]> {
  const sampled = await sampleSql(reader, OTHER_POSTS);
  const rows = await reader.all<{
    word: string;
    texts: number[];
    elsewhere: number;
    allInFocus: number;
    allElsewhere: number;
  }>(sql`
    WITH focus AS MATERIALIZED (
      SELECT copy_key, tokens FROM posts WHERE ${focus} ORDER BY ${RANDOM_PLACE} LIMIT ${FOCUS_POSTS}),
    others AS MATERIALIZED (
      SELECT copy_key, tokens FROM posts
      WHERE CASE WHEN ${sampled} THEN (${focus}) IS NOT TRUE ELSE false END),
    used AS (
      SELECT stem_id, list(DISTINCT copy_key) AS texts, mode(word ORDER BY word) AS word
      FROM (SELECT copy_key, unnest(tokens) AS id FROM focus) JOIN terms USING (id)
      GROUP BY stem_id HAVING len(texts) > 1),
    used_elsewhere AS (
      SELECT stem_id, count(DISTINCT copy_key) AS elsewhere
      FROM (SELECT copy_key, unnest(tokens) AS id FROM others) JOIN terms USING (id)
      SEMI JOIN used USING (stem_id) GROUP BY stem_id)
    SELECT word, texts, elsewhere,
      (SELECT count(DISTINCT copy_key) FROM focus) AS allInFocus,
      (SELECT count(DISTINCT copy_key) FROM others) AS allElsewhere
    FROM used JOIN used_elsewhere USING (stem_id) ORDER BY word`);
  return rows
    .filter(({ word }) => isContentWord(word))
    .map(({ word, texts, elsewhere, allInFocus, allElsewhere }) => ({
      word,
      texts,
      shareElsewhere: elsewhere / allElsewhere,
      lift: texts.length / allInFocus / (elsewhere / allElsewhere),
      evidence: logLikelihoodRatio(texts.length, allInFocus, elsewhere, allElsewhere),
    }))
    .filter(({ lift, evidence }) => lift > 1 && evidence >= LEAST_EVIDENCE)
    .sort((a, b) => b.evidence - a.evidence);
}
