import { join } from 'node:path';
import {
  app,
  type BrowserWindow,
  Menu,
  type MenuItemConstructorOptions as Item,
  shell,
} from 'electron';
import { version } from '../core/installation.ts';
import type { Command } from '../core/present/desktop.ts';

/** The installers put the manual beside app.asar, where the system can open it. */
function openManual(): void {
  void shell.openPath(join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'docs'));
}

export function setupMenu(window: BrowserWindow): void {
  const isMac = process.platform === 'darwin';
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => window.webContents.send('command', command),
  });
  const separator: Item = { type: 'separator' };
  const template: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('Open Archives…', 'open-archives', 'CmdOrCtrl+O'),
        item('Open Folder of Archives…', 'open-folder'),
        item('Open Case…', 'open-case', 'CmdOrCtrl+Shift+O'),
        item('Try the Sample', 'open-sample'),
        separator,
        item('Close Case', 'close-case', 'CmdOrCtrl+W'),
        ...(isMac ? [] : [{ role: 'quit' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('Back', 'back', 'CmdOrCtrl+['),
        item('Forward', 'forward', 'CmdOrCtrl+]'),
        { role: 'reload' },
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: [{ label: 'Manual', click: openManual }, { role: 'about' }] },
  ];
  // Linux shows only what is set here.
  app.setAboutPanelOptions({ applicationName: 'Afterword', applicationVersion: version });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
