import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addOfficialAccounts } from '../../core/questions/accounts/official.ts';
import { maskProfanity } from '../../core/report/document/profanity.ts';
import { Redactor } from '../../core/report/redaction/redactor.ts';
import { redactorFor } from '../../core/report/redaction/rules.ts';
import { caseOf } from '../support/cases.ts';

const rules = { key: 'k', allowed: ['shire_ses'], accounts: 'wren_42\nmo quill\nfire\nshire_ses' };
const redactor = new Redactor(rules);
const redacted = (text: string) => redactor.text(text).replace(/\b(anon|p)_\w{10}/g, '$1');

test.each([
  ['RT @Wren_42: stay safe cc@nobody ＠other', 'RT @anon: stay safe cc@anon ＠anon'],
  ['ask wren_42 or #Wren_42 or Mo Quill', 'ask [account] or #[account] or [account]'],
  ['@Mo Quill wrote', '@anon wrote'],
  ['wren_42', 'anon'],
  ['all_wren_42_tweets.csv', 'all_[account]_tweets.csv'],
  [
    'from:fire OR account:"Some One" id:7,8 url:a.b/c',
    'from:anon OR account:"anon" id:p,p url:[link]',
  ],
  ['see http://t.c… and bit.ly/x1, twitter.com/wren_42', 'see [link] and [link], [link]'],
  ['write to wren.q+fire@mail.example.org.', 'write to [email].'],
  ['(02) 5550 1234, +61 491 570 006 or 0555/010199', '[phone], [phone] or [phone]'],
  [
    '555.0100, 555.010.0199, 1-800-555-HELP, call0491570156',
    '[phone], [phone], [phone], call[phone]',
  ],
  ['we are at -33.86514, 151.20990', 'we are at -33.9, 151.2'],
  ['post 324681726312341504 18 Apr', 'post p 18 Apr'],
])('%s', (text, expected) => {
  expect(redacted(text)).toBe(expected);
});

test.each([
  'The fire is near, says @Shire_SES and shire_ses',
  'M 4.1 2020-01-06 13:05:09, 1,200,000 ha in 2019-2020, 2000000 people, F1 0.8123456',
  'since:2020-01-06T00:50:00Z post:12,13 predicted:type=caution>0.9, seed 20130418',
])('leaves alone: %s', (text) => {
  expect(redactor.text(text)).toBe(text);
});

test('no mention survives, whatever stands around it', () => {
  const handle = fc.stringMatching(/^zq[a-z0-9_]{4,12}$/);
  fc.assert(
    fc.property(fc.string(), handle, fc.string({ unit: 'grapheme' }), (before, name, after) => {
      expect(redactor.text(`${before}@${name}${after}`)).not.toContain(name);
    }),
  );
});

test('pseudonyms hold within a case, and differ between cases', async () => {
  const posts = [{ text: 'thanks quillon and @tarn_9', author: 'Quillon' }];
  const [one, other] = [await caseOf(posts), await caseOf(posts)];
  const pseudonym = (await redactorFor(one)).account('@QUILLON');
  const again = await redactorFor(one);
  expect(again.text('@quillon, tarn_9, quillon')).toBe(`@${pseudonym}, [account], [account]`);
  expect((await redactorFor(other)).account('quillon')).not.toBe(pseudonym);

  await addOfficialAccounts(one, ['@Quillon']);
  expect((await redactorFor(one)).account('Quillon')).toBe('Quillon');
});

test('a town stays a town, though someone has its name as a handle', async () => {
  const posts = Array.from({ length: 30 }, (_, i) => `Tarnbrook road ${i} is shut`);
  const own = await redactorFor(await caseOf([...posts, 'hello @tarnbrook']));
  expect(own.text('Tarnbrook, says @tarnbrook')).toMatch(/^Tarnbrook, says @anon_/);
});

test('profanity is masked, and words that merely hold some are not', () => {
  expect(maskProfanity('Holy SHIT, that fuuucking quake #whatthefuck sh!t assholes')).toBe(
    'Holy S***, that f******** quake #whatthef*** s*** a*******',
  );
  const innocent =
    'retardant cockpit hanggang análisis Fukushima Yamashita Negros Scunthorpe Dick 455';
  expect(maskProfanity(innocent)).toBe(innocent);
});
