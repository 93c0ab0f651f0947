import type { FileHandle } from '../../core/api/files.ts';
import type { ReadOptions } from '../../core/archive/options.ts';
import type { TablePreview } from '../../core/archive/reading/preview.ts';
import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';

export const sources = client('sources');

/** The analyst's corrections. */
export interface Choices {
  /** By the header of the tables that they are for. */
  byHeader: Record<string, ReadOptions>;
  /** For every file, as it is needed before a header can be read. */
  encoding?: string;
}

export function requestFor(
  files: FileHandle[],
  choices: Choices,
): { json: Choices & { handles: string[] } } {
  return { json: { handles: files.map(({ handle }) => handle), ...choices } };
}

export function previewOf(files: FileHandle[], choices: Choices): Promise<TablePreview[]> {
  return finished(answer(sources.preview.$post(requestFor(files, choices))));
}

/** A message without its advice for the command line. */
export function forScreen(message: string): string {
  const plain = message.replace(/ \(--[^)]*\)/g, '');
  return plain.endsWith('.') ? plain : `${plain}.`;
}
