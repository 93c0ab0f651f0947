import { copyFile, writeFile } from 'node:fs/promises';
import { basename, extname, join, parse } from 'node:path';
import { BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { Session } from '../core/api/session.ts';
import { isCase } from '../core/case/case.ts';
import { writeOutput } from '../core/custody/output.ts';
import { Refusal } from '../core/errors.ts';
import { answerPage } from './ipc.ts';
import { printAddress } from './protocol.ts';

async function printToPdf(handle: string): Promise<Uint8Array> {
  const printer = new BrowserWindow({
    show: false,
    webPreferences: { javascript: false, sandbox: true, spellcheck: false },
  });
  try {
    await printer.loadURL(printAddress(handle));
    return await printer.webContents.printToPDF({ printBackground: true, preferCSSPageSize: true });
  } finally {
    printer.destroy();
  }
}

/** Choosing and saving files. The page gets handles, never the run of the disk. */
export function setupDialogs(session: Session, window: BrowserWindow): void {
  const choose = async (options: OpenDialogOptions): Promise<string[]> =>
    (await dialog.showOpenDialog(window, options)).filePaths;
  const saveAs = async (name: string, write: (path: string) => Promise<void>): Promise<void> => {
    const ending = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: name,
      // Without a filter, Windows saves a file that the analyst renames with no ending.
      filters: ending ? [{ name: ending.toUpperCase(), extensions: [ending] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (!canceled) await writeOutput(session.case, filePath, write);
  };

  answerPage('grant', (path) => {
    // What is dragged out of a mail program or a browser has no path.
    if (path === '') throw new Refusal('That is not a file on a disk. Save it as one first.');
    return session.files.grant(path);
  });
  answerPage('chooseFiles', async (kind) => {
    const paths = await choose({
      properties: [kind === 'folder' ? 'openDirectory' : 'openFile', 'multiSelections'],
    });
    return paths.map((path) => session.files.grant(path));
  });
  answerPage('chooseCase', async () => {
    const [chosen] = await choose({ defaultPath: session.home, properties: ['openDirectory'] });
    if (!chosen) return null;
    // The folder that a review wrote will do as well as the case inside it.
    const dir = isCase(join(chosen, 'case')) ? join(chosen, 'case') : chosen;
    session.allowCase(dir);
    return dir;
  });
  answerPage('save', (handle) => {
    const produced = session.files.pathOf(handle);
    return saveAs(basename(produced), (path) => copyFile(produced, path));
  });
  answerPage('savePdf', (handle) =>
    saveAs(`${parse(session.files.pathOf(handle)).name}.pdf`, async (path) =>
      writeFile(path, await printToPdf(handle)),
    ),
  );
}
