import Papa from 'papaparse';
import { MINUTE } from '../../core/present/format.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { START } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

/** The river bursts its banks this many minutes in. */
export const ONSET = 1500;
export const at = (minute: number) => START + minute * MINUTE;

const WORDS =
  'coffee tram exam puppy guitar pizza shoes movie cousin beach novel garden tennis'.split(' ');
const STREETS = 'Mill Quay Station Church Market Park'.split(' ');

type Row = [minute: number, author: string, text: string];

/** An invented flood, with a warning, a rumour, a pledge, and a game about another flood. */
export function floodArchive() {
  const random = seededRandom(5);
  const many = (count: number, row: (index: number) => Row) =>
    Array.from({ length: count }, (_, index) => row(index));
  const rows: Row[] = [
    ...many(600, (i) => [
      3 * i,
      `local${i}`,
      `my ${pick(WORDS, random)} and ${pick(WORDS, random)} day ${i}`,
    ]),
    ...many(200, (i) => [
      ONSET + i / 4,
      `witness${i}`,
      `Flood water rising fast in ${pick(STREETS, random)} Street, house ${i} evacuated`,
    ]),
    ...many(4, (i) => [
      ONSET + 60 + i,
      `desk${i}`,
      `Police say 3 people killed in the flood ${WORDS[i]}`,
    ]),
    ...many(5, (i) => [
      ONSET + 40 + i,
      `fan${i}`,
      'RT @ValleyPolice: Flood warning for the lower town, leave now',
    ]),
    ...many(6, (i) => [
      ONSET + 70 + 2 * i,
      `teller${i}`,
      `There is a crocodile near the ${WORDS[i]} shop`,
    ]),
    [ONSET + 73, 'asker', 'Is the crocodile a hoax?'],
    [ONSET + 75, 'ranger', 'The crocodile picture is fake, it was taken abroad'],
    ...many(4, (i) => [
      ONSET + 90 + i,
      `kind${i}`,
      'RT @givenow: For every retweet we will donate $1 to the town',
    ]),
    ...many(40, (i) => [
      600 + i / 4,
      `gamer${i}`,
      `#zombiequiz level ${i}: the dam breaks and 90 people killed by the flood`,
    ]),
  ];
  const table = rows
    .sort((a, b) => a[0] - b[0])
    .map(([minute, author, text], index) => ({
      id: `${index + 1}`,
      created_at: new Date(at(minute)).toISOString(),
      author,
      text,
    }));
  return scratchFile('flood.csv', Papa.unparse(table));
}
