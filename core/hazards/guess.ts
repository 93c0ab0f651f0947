import { readSetting } from '../case/settings.ts';
import { type Reader, sql } from '../case/sql.ts';
import { stemOf } from '../text/stems.ts';
import { GENERAL_HAZARD, type Hazard, hazardNamed, listHazards } from './hazards.ts';

const SAMPLED_POSTS = 50_000;
/** Below this share of posts, a hazard's words are taken for everyday talk. */
const LEAST_SHARE = 0.01;
/** Shorter words, such as "fire", turn up inside too many unrelated hashtags. */
const SHORTEST_INSIDE_HASHTAG = 5;

async function shareMentioning(reader: Reader, hazard: Hazard, every: number): Promise<number> {
  const long = hazard.words.filter((word) => word.length >= SHORTEST_INSIDE_HASHTAG);
  return reader.value<number>(sql`
    WITH sampled AS (SELECT seq, tokens FROM posts WHERE seq % ${every} = 0),
      words AS (
        SELECT id FROM terms
        WHERE stem IN (SELECT unnest(${hazard.words.map(stemOf)}))
          OR (word[1] = '#' AND regexp_matches(word, ${long.join('|') || '^$'})))
    SELECT count(DISTINCT seq) / greatest((SELECT count(*) FROM sampled), 1)
    FROM (SELECT seq, unnest(tokens) AS id FROM sampled) SEMI JOIN words USING (id)`);
}

/** The hazard that the largest share of the posts speaks of. */
export async function guessHazard(reader: Reader): Promise<Hazard> {
  const posts = await reader.value<number>(sql`SELECT count(*) FROM posts`);
  const every = Math.max(1, Math.ceil(posts / SAMPLED_POSTS));
  let best = { hazard: hazardNamed(GENERAL_HAZARD), share: LEAST_SHARE };
  for (const hazard of listHazards().filter(({ words }) => words.length > 0)) {
    const share = await shareMentioning(reader, hazard, every);
    if (share > best.share) best = { hazard, share };
  }
  return best.hazard;
}

/** The hazard that the analyst chose, or else the guess. */
export async function hazardOf(reader: Reader): Promise<Hazard> {
  const chosen = await readSetting<string>(reader, 'hazard');
  return chosen ? hazardNamed(chosen) : guessHazard(reader);
}
