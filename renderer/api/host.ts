import type { Desktop, FileHandle } from '../../core/present/desktop.ts';
import { answer } from './client.ts';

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
