import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../core/present/desktop.ts';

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
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Help', submenu: [{ role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
