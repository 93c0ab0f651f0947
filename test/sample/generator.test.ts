import { expect, test } from 'vitest';
import { generateSample } from '../../core/sample/generator.ts';

const posts = generateSample();

test('the sample is the same on every run', () => {
  expect(generateSample()).toEqual(posts);
});

test('it is a varied week of about 30,000 posts', () => {
  expect(posts.length).toBeGreaterThan(28_000);
  expect(posts.length).toBeLessThan(32_000);
  expect(new Set(posts.map(({ text }) => text)).size).toBeGreaterThan(20_000);
  expect(Math.round((posts.at(-1).time - posts[0].time) / 86_400_000)).toBe(7);
  expect(posts.filter(({ text }) => /[{}|]/.test(text))).toEqual([]);
});

test('every account is marked as fiction, and every link leads to a reserved name', () => {
  expect(posts.filter(({ author }) => !/^demo_\w{1,10}$/.test(author))).toEqual([]);
  expect(posts.filter(({ text }) => /@(?!demo_)|https:\/\/(?!example\.org)/.test(text))).toEqual(
    [],
  );
});
