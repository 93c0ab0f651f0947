import { app, dialog } from 'electron';
import { Session } from '../core/api/session.ts';
import { describeError } from '../core/errors.ts';
import { setupContextMenu } from './context-menu.ts';
import { setupDialogs } from './dialogs.ts';
import { setupLockDown } from './lock-down.ts';
import { setupMenu } from './menu.ts';
import { setupOpenedFiles } from './opened-files.ts';
import { APP_ADDRESS, registerScheme, setupProtocol } from './protocol.ts';
import { setupQuit } from './quit.ts';
import { createWindow } from './window.ts';

async function start(): Promise<void> {
  const session = new Session();
  // Each window asks for the sandbox itself. `app.enableSandbox` would leave the window blank
  // wherever the AppImage's launcher has to pass --no-sandbox.
  registerScheme();
  setupOpenedFiles(session);
  await app.whenReady();
  setupLockDown();
  setupProtocol(session);
  const window = createWindow();
  setupDialogs(session, window);
  setupMenu(window);
  setupContextMenu(window);
  setupQuit(session, window);
  // A load that is cut short by closing the window is no failure.
  window.loadURL(APP_ADDRESS).catch(console.error);
}

/** A process with no window would hold the lock, and so keep every later one from starting. */
function giveUp(error: unknown): void {
  dialog.showErrorBox('Afterword could not start', describeError(error));
  app.exit(1);
}

if (app.requestSingleInstanceLock()) start().catch(giveUp);
else app.quit();
