import type { FileHandle } from '../../core/api/files.ts';
import { answer } from './client.ts';

/** What the desktop shell's preload script gives the page. */
export interface Desktop {
  grant(file: File): Promise<FileHandle>;
  chooseFiles(kind: 'files' | 'folder'): Promise<FileHandle[]>;
  /** Returns the folder of the chosen case, or null. */
  chooseCase(): Promise<string | null>;
  /** Asks where to save the file, and copies it there. */
  save(handle: string): Promise<void>;
  /** Asks where to save an HTML file as PDF, and prints it there. */
  savePdf(handle: string): Promise<void>;
  onMenu(listener: (command: string) => void): () => void;
}

/** Undefined in a browser. All that differs between the two hosts is in this file. */
export const desktop = (window as { afterword?: Desktop }).afterword;

function upload(name: string, body: BodyInit): Promise<FileHandle> {
  return answer(fetch(`/api/files?name=${encodeURIComponent(name)}`, { method: 'PUT', body }));
}

/** Handles for dropped or picked files. */
export function acceptFiles(files: File[]): Promise<FileHandle[]> {
  return Promise.all(files.map((file) => desktop?.grant(file) ?? upload(file.name, file)));
}

/** Asks for files, or for a folder of them. Empty if the analyst thinks better of it. */
export async function chooseFiles(kind: 'files' | 'folder' = 'files'): Promise<FileHandle[]> {
  if (desktop) return desktop.chooseFiles(kind);
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: kind === 'folder',
  });
  await new Promise((chosen) => {
    input.onchange = input.oncancel = chosen;
    input.click();
  });
  return acceptFiles([...(input.files ?? [])]);
}

/** Hands the analyst a file that a route has produced. */
export async function saveFile({ handle, name }: FileHandle): Promise<void> {
  if (desktop) return desktop.save(handle);
  Object.assign(document.createElement('a'), {
    href: `/api/files/${handle}`,
    download: name,
  }).click();
}

/** Hands the analyst something that the page made itself. */
export async function saveContent(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
): Promise<void> {
  await saveFile(await upload(name, content));
}
