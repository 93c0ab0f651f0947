import { app } from 'electron';
import { Session } from '../core/api/session.ts';
import { setupDialogs } from './dialogs.ts';
import { setupLockDown } from './lock-down.ts';
import { setupMenu } from './menu.ts';
import { setupOpenedFiles } from './opened-files.ts';
import { registerScheme, setupProtocol } from './protocol.ts';
import { setupQuit } from './quit.ts';
import { createWindow } from './window.ts';

function start(): void {
  const session = new Session();
  app.enableSandbox();
  registerScheme();
  setupOpenedFiles(session);
  // A top-level await of `whenReady` would hang the main script.
  void app.whenReady().then(() => {
    setupLockDown();
    setupProtocol(session);
    const window = createWindow();
    setupDialogs(session, window);
    setupMenu(window);
    setupQuit(session, window);
  });
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
