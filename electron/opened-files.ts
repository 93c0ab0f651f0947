import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow } from 'electron';
import type { Session } from '../core/api/session.ts';
import { answerPage } from './ipc.ts';
import { APP_ADDRESS } from './protocol.ts';

/** Some Linux file managers hand over a file as its URL. */
function pathOf(argument: string, folder: string): string {
  return argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(folder, argument);
}

function filesIn(argv: string[], folder: string): string[] {
  return argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(app.isPackaged ? 1 : 2)
    .map((argument) => pathOf(argument, folder))
    .filter((path) => existsSync(path));
}

/** Files that the system asks Afterword to open wait here until the page takes them. */
export function setupOpenedFiles(session: Session): void {
  const waiting = filesIn(process.argv, process.cwd());
  const offer = (paths: string[]): void => {
    waiting.push(...paths);
    const windows = app.isReady() ? BrowserWindow.getAllWindows() : [];
    const window = windows.find(({ webContents }) => webContents.getURL().startsWith(APP_ADDRESS));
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
