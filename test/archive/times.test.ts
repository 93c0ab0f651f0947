import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { timeInId } from '../../core/archive/ids.ts';
import { parseTime } from '../../core/archive/time/parse.ts';
import { csv, idAt, NOON, read } from './support.ts';

const HOUR = 3_600_000;
const dated = (...dates: string[]) => csv(...dates.map((date) => ({ date, text: 'Smoke' })));
const timesIn = async (...args: Parameters<typeof read>) =>
  (await read(...args)).posts.map(({ time }) => time);

test.each([
  '2020-01-29T17:33:00Z',
  '2020-01-29 23:03:00+0530',
  '2020/1/29 17:33',
  'Wed Jan 29 12:33:00 EST 2020',
  'Wed, 29 Jan 2020 18:33:00 +0100',
  'Jan 29, 2020 @ 17:33:00.000',
  '29-Jan-2020 05:33PM',
  '5:33 PM · Jan 29, 2020',
  '29.01.2020 17:33',
  '1/29/20 5:33 p.m.',
  '29 janvier 2020 17h33',
  '20200129T173300Z',
  '1580319180',
  '1580319180000',
  '43859.73125',
])('%s is read', (text) => {
  expect(parseTime(text)).toEqual({ time: Date.UTC(2020, 0, 29, 17, 33), dateOnly: false });
});

test.each([
  '',
  'soon',
  '0000-00-00 00:00:00',
  '2021-02-30',
  '2021-02-03 25:61',
  '12',
  '1.58032E+09',
])('"%s" is no time', (text) => {
  expect(parseTime(text)).toBeUndefined();
});

test('local times agree with Luxon, across clock changes', () => {
  const zones = fc.constantFrom('Australia/Lord_Howe', 'America/New_York', 'Asia/Kathmandu');
  fc.assert(
    fc.property(fc.integer({ min: 1.3e9, max: 1.7e9 }), zones, (seconds, zone) => {
      const local = DateTime.fromSeconds(seconds, { zone });
      const [first] = local.getPossibleOffsets().sort((a, b) => +a - +b);
      expect(parseTime(local.toFormat('yyyy-MM-dd HH:mm:ss'), zone)?.time).toBe(+first);
    }),
  );
});

test('the time in an id is exact at the edge of a millisecond', () => {
  expect(timeInId(String(BigInt(idAt(NOON, 0)) - 2n))).toBe(NOON - 1);
});

describe('in a table', () => {
  test('the ids settle the zone of each row, and that is said', async () => {
    const rows = [
      { id: idAt(), date: '2021-02-03 14:00:05', text: 'a' },
      { id: idAt(NOON + HOUR), date: '2021-02-03 16:00:05', text: 'b' },
    ];
    const { posts, notes } = await read(csv(...rows), { timezone: 'Asia/Tokyo' });
    expect(posts.map(({ time }) => time)).toEqual([NOON, NOON + HOUR]);
    expect(notes).toContain('UTC+02:00');
  });

  test('without ids the zone is the one given, the one in the header, or UTC with a note', async () => {
    const content = dated('2021-02-03 23:00:05');
    expect(await timesIn(content, { timezone: 'Australia/Sydney' })).toEqual([NOON]);
    expect(await timesIn(content.replace('date', 'Date (AEDT)'))).toEqual([NOON]);
    expect((await read(content)).notes).toContain('taken as UTC');
  });

  test('one telling date, however late, settles day and month', async () => {
    const times = await timesIn(
      dated(...Array(700).fill('02/03/2021 12:00:05'), '02/13/2021 01:00'),
    );
    expect(times[0]).toBe(NOON);
  });

  test('dates that could be either are refused until the order is given', async () => {
    const content = dated('03/02/2021 12:00:05');
    await expect(read(content)).rejects.toThrow(
      '"03/02/2021 12:00:05" at line 2 could be day first',
    );
    expect(await timesIn(content, { dateOrder: 'dmy' })).toEqual([NOON]);
  });

  test('a date alone, or a column of midnights, is no time of day', async () => {
    for (const date of ['2021-02-03', '2021-02-03 00:00:00']) {
      const { posts } = await read(dated(date), { timezone: 'Australia/Sydney' });
      expect(posts).toMatchObject([{ time: Date.UTC(2021, 1, 3), dateOnly: true }]);
    }
  });

  test('no date is made up: a bad one is quoted, and its post stays undated', async () => {
    const { posts, notes } = await read(dated('2021-02-03T12:00:05Z', '0000-00-00'));
    expect(posts.map(({ time }) => time)).toEqual([NOON, undefined]);
    expect(notes).toContain('"0000-00-00" at line 3');
    await expect(read(dated('the third'))).rejects.toThrow('"the third" in the column "date"');
    expect(await timesIn(dated('the third'), { map: { time: '' } })).toEqual([undefined]);
  });

  test("with no time column, ids give times only if they are Twitter's", async () => {
    expect(await timesIn(`tweet id, tweet\n'${idAt()}',"Smoke"`)).toEqual([NOON]);
    expect(await timesIn('id,text\n1,Smoke\n2,Ash')).toEqual([undefined, undefined]);
  });
});
