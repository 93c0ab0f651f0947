import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { storyPosts } from './posts.ts';

function imported(file: string) {
  const dir = join(scratchFolder(), 'case');
  afterwordJson('import', dir, file);
  return dir;
}

test('threads are labelled, the rest is ranked, and the likely posts are clustered again', () => {
  const posts = storyPosts(40);
  const dir = imported(archiveOf(posts));
  const storyOf = ({ id }: { id: string }) => posts[Number(id) - 1].story;
  const { threads } = afterwordJson('clusters', dir);
  const threadOn = (story: string) => threads.find((t) => storyOf(t.nearest[0]) === story).id;

  afterwordJson('tasks', 'add', dir, 'needs', '--label', 'need', 'other');
  afterwordJson('labels', 'set', dir, 'needs', 'need', '--thread', threadOn('water'));
  afterwordJson('labels', 'set', dir, 'needs', 'other', '--thread', threadOn('baking'));
  const next = afterwordJson('labels', 'next', dir, 'needs', '--count', '3');
  expect(next.posts.map(storyOf)).toEqual(['water', 'water', 'water']);

  const ranking = afterwordJson('rank', dir, 'needs', '--limit', '40');
  expect(new Set(ranking.posts.map(storyOf))).toEqual(new Set(['water']));
  const topics = afterwordJson('clusters', dir, '--query', 'likely:needs=need', '--keep', 'all');
  expect([topics.posts, topics.covered]).toEqual([ranking.likely, ranking.likely]);
  expect(afterword('verify', dir).status).toBe(0);
});

test('undated posts get periods, which an edited dictionary moves', () => {
  const texts = [
    'Cyclone expected to arrive tomorrow so prepare your kit',
    'The roof is shaking and the wind is screaming right now',
    'Please donate to help survivors rebuild',
    'zorp zorp zorp zorp',
  ];
  const dir = imported(scratchFile('undated.csv', ['text', ...texts].join('\n')));
  const words = scratchFile('words.csv', 'Word;Period\nzorp;After\n');
  afterwordJson('periods', 'dictionary', dir, '--from', words);
  expect(afterwordJson('classify', dir, '--model', 'period').counts).toEqual({
    pre: 1,
    during: 1,
    post: 2,
  });
  const [explained] = afterwordJson('periods', 'explain', dir, '--query', 'zorp').posts;
  expect(explained.rules.scores).toEqual({ pre: 0, during: 0, post: 4 });
  expect(afterwordJson('periods', dir, '--method', 'tweet4act').transitions).toEqual([]);
});

test('a case with no post in play gives empty answers', () => {
  const dir = imported(archiveOf(['only post']));
  afterwordJson('exclude', dir, 'post');
  afterwordJson('tasks', 'add', dir, '--preset', 'relevance');
  expect(afterwordJson('clusters', dir).threads).toEqual([]);
  expect(afterwordJson('filter', dir).kept).toBe(0);
  expect(afterwordJson('periods', dir).counts).toEqual({ pre: 0, during: 0, post: 0 });
  expect(afterwordJson('labels', 'next', dir, 'relevance').posts).toEqual([]);
  expect(afterwordJson('rank', dir, 'relevance').posts).toEqual([]);
});
