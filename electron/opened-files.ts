import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, BrowserWindow } from 'electron';
import type { Session } from '../core/api/session.ts';
import { answerPage } from './ipc.ts';

function filesIn(argv: string[], folder: string): string[] {
  return argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(app.isPackaged ? 1 : 2)
    .map((argument) => resolve(folder, argument))
    .filter((path) => existsSync(path));
}

/** Files that the system asks Afterword to open wait here until the page takes them. */
export function setupOpenedFiles(session: Session): void {
  const waiting = filesIn(process.argv, process.cwd());
  const offer = (paths: string[]): void => {
    waiting.push(...paths);
    const window = app.isReady() ? BrowserWindow.getAllWindows().at(-1) : undefined;
    if (window?.isMinimized()) window.restore();
    window?.focus();
    window?.webContents.send('command', 'take-files');
  };
  app.on('second-instance', (_, argv, folder) => offer(filesIn(argv, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer([path]);
  });
  answerPage('takeFiles', () => waiting.splice(0).map((path) => session.files.grant(path)));
}
