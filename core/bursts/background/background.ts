import { z } from 'zod';
import { readJsonFile } from '../../archive/json-file.ts';
import { resourcePath } from '../../installation.ts';
import type { Prior } from '../detector/baseline.ts';

export const BACKGROUND_FORMAT = 'afterword-background';

export const backgroundFileSchema = z.object({
  format: z.literal(BACKGROUND_FORMAT),
  version: z.literal(1),
  name: z.string().max(500),
  voices: z.int().positive(),
  /** How many of the voices used each stem, or each two stems in a row. */
  terms: z.array(z.tuple([z.string(), z.int().positive()])),
});

export type BackgroundFile = z.output<typeof backgroundFileSchema>;

/** Word frequencies from outside the archive. */
export interface Background {
  voices: number;
  uses: Map<string, number>;
  /** What to assume of a term that it does not list. */
  unlistedUses: number;
  /** It takes the place of the archive's own history, as in the paper. */
  fixed: boolean;
}

export function readBackgroundFile(path: string): BackgroundFile {
  return readJsonFile(path, backgroundFileSchema, 'background');
}

/** The analyst's background or, without one, the general one that covers the cold start. */
export function backgroundOf(chosen: BackgroundFile | undefined): Background {
  const { voices, terms } = chosen ?? readBackgroundFile(resourcePath('background.json'));
  // Only the rarest terms are left out of a file, so they were used less than any in it.
  const rarest = terms.reduce((least, [, uses]) => Math.min(least, uses), voices);
  return { voices, uses: new Map(terms), unlistedUses: (rarest - 1) / 2, fixed: Boolean(chosen) };
}

/** `generalWeight` is how many voices of the archive's own the general background is worth. */
export function priorOf(background: Background, stems: string, generalWeight: number): Prior {
  const { voices, uses, unlistedUses, fixed } = background;
  const share = (uses.get(stems) ?? unlistedUses) / voices;
  return { share, weight: fixed ? voices : generalWeight, fixed };
}
