import type { Readable } from 'node:stream';
import { stat } from 'node:fs/promises';
import { openPromise } from 'yauzl';
import { Refusal } from '../../errors.ts';
import { formatNumber } from '../../present/format.ts';
import { causeOf } from './naming.ts';
import { checkExpansion, MOST_ZIP_ENTRIES } from '../limits.ts';

export interface ZipMember {
  name: string;
  bytes: number;
  open(): Promise<Readable>;
}

export interface Zip {
  members: ZipMember[];
  unpackedBytes: number;
  /** An .xlsx file is a zip too. */
  isWorkbook: boolean;
  close(): void;
}

/** Lists a zip. The library holds each member to the size that is listed for it. */
export async function openZip(path: string): Promise<Zip> {
  const zip = await openPromise(path, { lazyEntries: true, autoClose: false }).catch((error) => {
    throw new Refusal(`the zip or workbook is damaged or cut off (${causeOf(error)})`);
  });
  try {
    if (zip.entryCount > MOST_ZIP_ENTRIES) {
      throw new Refusal(`it holds more than the limit of ${formatNumber(MOST_ZIP_ENTRIES)} files`);
    }
    const members: ZipMember[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith('/')) continue;
      if (entry.isEncrypted()) throw new Refusal('it has a password. Unpack it first');
      const open = (): Promise<Readable> => zip.openReadStreamPromise(entry);
      members.push({ name: entry.fileName, bytes: entry.uncompressedSize, open });
    }
    const unpackedBytes = members.reduce((sum, { bytes }) => sum + bytes, 0);
    checkExpansion((await stat(path)).size, unpackedBytes);
    const isWorkbook = members.some(({ name }) => name === 'xl/workbook.xml');
    return { members, unpackedBytes, isWorkbook, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
