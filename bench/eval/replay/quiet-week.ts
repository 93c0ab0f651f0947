import Papa from 'papaparse';
import { DAY, isoTime } from '../../../core/present/format.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { readCrisisLex } from '../datasets.ts';

const START = Date.UTC(2013, 5, 3);
const DAYS = 7;
const SEED = 7;
/** The busiest hour has about six times the posts of the quietest. */
const DAILY_SWING = 0.7;

/** A CSV of CrisisLexT6's off-topic posts, shuffled over a week. Each is used `rounds` times. */
export function quietWeek(data: string, rounds: number): string {
  const random = seededRandom(SEED);
  const offTopic = readCrisisLex(data, 'T6')
    .flatMap(({ posts }) => posts)
    .filter(({ label }) => label.trim() === 'off-topic');
  const posts = shuffle(Array.from({ length: rounds }, () => offTopic).flat(), random);
  const rhythmicTime = (): number => {
    for (;;) {
      const day = DAYS * random();
      const activity = (1 - DAILY_SWING * Math.cos(2 * Math.PI * day)) / (1 + DAILY_SWING);
      if (random() < activity) return START + Math.floor(day * DAY);
    }
  };
  return Papa.unparse(
    posts.map(({ text }, index) => ({
      created_at: isoTime(rhythmicTime()),
      author: `user${index}`,
      text,
    })),
  );
}
