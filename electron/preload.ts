import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Command, Desktop } from '../core/present/desktop.ts';

const desktop: Desktop = {
  grant: (file) => ipcRenderer.invoke('grant', webUtils.getPathForFile(file)),
  chooseFiles: (kind) => ipcRenderer.invoke('chooseFiles', kind),
  takeFiles: () => ipcRenderer.invoke('takeFiles'),
  chooseCase: () => ipcRenderer.invoke('chooseCase'),
  save: (handle) => ipcRenderer.invoke('save', handle),
  savePdf: (handle) => ipcRenderer.invoke('savePdf', handle),
  onCommand(listener) {
    const relay = (_: unknown, command: Command): void => listener(command);
    ipcRenderer.on('command', relay);
    return () => void ipcRenderer.off('command', relay);
  },
};

contextBridge.exposeInMainWorld('afterword', desktop);
