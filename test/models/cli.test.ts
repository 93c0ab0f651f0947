import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { shippedPath } from '../../core/learning/model/shipped.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { labelledArchive, topicPosts } from './support.ts';

const dir = scratchFolder();
const archive = labelledArchive([
  ...topicPosts(40),
  { text: 'A warehouse is burning on Dock Road, crews on scene', label: '' },
  { text: '', label: '' },
]);

beforeAll(() => afterwordJson('import', dir, archive, '--label', 'topic=label'));

test('classify scores every post, and search finds them by label and probability', () => {
  expect(afterwordJson('classify', dir, '--model', 'fire').counts).toEqual({ real: 1, other: 41 });
  const { stdout } = afterword('search', dir, 'predicted:fire=real>0.6', '--format', 'jsonl');
  const { text, predictions } = JSON.parse(stdout);
  expect(text).toContain('warehouse');
  expect(Object.keys(predictions.fire.probabilities)).toEqual(['real', 'other']);
  const { counts } = afterwordJson(
    'classify',
    dir,
    '--model',
    'informative',
    '--after',
    'fire=real',
  );
  expect(counts).toEqual({ informative: 1, other: 0 });
});

test('a model trained in one case classifies another from its file', () => {
  const file = join(scratchFolder(), 'topics.json');
  const { evaluation } = afterwordJson('train', dir, '--start', 'none', '-o', file);
  expect(evaluation.metrics.balancedAccuracy).toBeGreaterThan(0.85);
  const other = scratchFolder();
  afterwordJson(
    'import',
    other,
    labelledArchive(['my puppy', 'lost kitten', 'bridge closed'].map((text) => ({ text }))),
  );
  expect(afterwordJson('classify', other, '--model', file).counts).toEqual({ roads: 1, pets: 2 });
});

test('a model is never saved over a source', () => {
  const before = readFileSync(archive);
  expect(afterword('models', 'export', dir, 'fire', '-o', archive).status).toBe(1);
  expect(readFileSync(archive)).toEqual(before);
});

test.each([
  [['classify', '--model', 'nonsense'], 1, /no model "nonsense". Choose from informative/],
  [
    ['classify', '--model', scratchFile('bad.json', '{"format":"afterword-model"')],
    1,
    /bad.json: this model file is damaged/,
  ],
  [['classify', '--model', 'missing.json'], 1, /missing.json: no such file/],
  [['train', '--task', 'nothing'], 1, /no task "nothing"/],
  [['train', '--learner', 'forest', '--start', 'type'], 2, /can start from a model/],
])('%j is refused in one line', ([command, ...options], status, message) => {
  const result = afterword(command, dir, ...options);
  expect(result.status).toBe(status);
  expect(result.stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('a model file that an editor saved as UTF-16 is read as the same model', () => {
  const text = readFileSync(shippedPath('fire'), 'utf8');
  const saved = scratchFile('saved.json', Buffer.from(`\ufeff${text}`, 'utf16le'));
  const countsOf = (model: string) => afterwordJson('classify', dir, '--model', model).counts;
  expect(countsOf(saved)).toEqual(countsOf('fire'));
});
