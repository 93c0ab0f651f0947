import { type BrowserWindow, Menu } from 'electron';

/** Copying a post's words with the mouse, which Electron leaves to each app. */
export function setupContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}
