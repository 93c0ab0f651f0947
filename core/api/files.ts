import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import filenamify from 'filenamify';
import { Refusal } from '../errors.ts';
import type { FileHandle } from '../present/desktop.ts';

export type { FileHandle };

/** The API takes handles and never paths, so a page reaches no file but those granted here. */
export class FileGrants {
  private readonly paths = new Map<string, string>();
  private scratch: Promise<string> | undefined;

  grant(path: string): FileHandle {
    const handle = randomUUID();
    this.paths.set(handle, path);
    return { handle, name: basename(path) };
  }

  pathOf(handle: string): string {
    const path = this.paths.get(handle);
    if (path === undefined) throw new Refusal('That file is no longer at hand. Choose it again.');
    return path;
  }

  /** Has `write` make a file called `name` in a private folder that is removed on exit. */
  async produce(name: string, write: (path: string) => Promise<unknown>): Promise<FileHandle> {
    const folder = join(
      await (this.scratch ??= mkdtemp(join(tmpdir(), 'afterword-'))),
      randomUUID(),
    );
    await mkdir(folder);
    const path = join(folder, safeFileName(name));
    await write(path);
    return this.grant(path);
  }

  receive(name: string, body: ReadableStream | null): Promise<FileHandle> {
    const bytes = body ? Readable.fromWeb(body as NodeStream) : Readable.from([]);
    return this.produce(name, (path) => pipeline(bytes, createWriteStream(path)));
  }

  async removeScratch(): Promise<void> {
    if (!this.scratch) return;
    // On Windows, a virus scanner may hold a new file for a moment.
    await rm(await this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function safeFileName(name: string): string {
  return filenamify(name, { replacement: '-', maxLength: 200 });
}
