import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readJsonFile } from '../../core/archive/json-file.ts';
import { scratchFile } from '../support/scratch.ts';

const profile = z.object({ word: z.string() });
const read = (content: string | Uint8Array) =>
  readJsonFile(scratchFile('mine.json', content), profile, 'profile');

// Windows PowerShell redirects a command's output into UTF-16.
test.each(['utf-8', 'utf-16le', 'windows-1252'])('settings saved as %s are read', (encoding) => {
  const written = { word: 'inundación en la región' };
  expect(read(iconv.encode(JSON.stringify(written), encoding, { addBOM: true }))).toEqual(written);
});

test('a refusal names the file and what is wrong in it', () => {
  expect(() => read('{"word": "fire",}')).toThrow(/mine.json: .*not valid JSON.* position 16/);
  expect(() => read('{"word": 7}')).toThrow(/mine.json: this is not a usable profile \(word: /);
});
