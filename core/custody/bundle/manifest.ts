import { z } from 'zod';
import { tableSetSchema } from '../tables.ts';

/** The first entry of a bundle, by which it is told from a zip of archives. */
export const MANIFEST_FILE = 'afterword-manifest.json';
export const BUNDLE_ENDING = '.afterword';

/** A bundle ends with the SHA-256 of all that comes before, in hexadecimal, as its zip comment. */
export const TRAILER_LENGTH = 64;

export const manifestSchema = tableSetSchema.extend({
  /** The version of Afterword that wrote it. */
  afterword: z.string(),
  name: z.string(),
  created: z.string(),
  /** The hash of the log's last entry. */
  head: z.string(),
  files: z.array(z.object({ path: z.string(), bytes: z.int().min(0), sha256: z.string() })),
});
export type Manifest = z.infer<typeof manifestSchema>;
