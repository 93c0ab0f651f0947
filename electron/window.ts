import { BrowserWindow, nativeTheme } from 'electron';
import { builtPath, resourcePath } from '../core/installation.ts';

export function createWindow(): BrowserWindow {
  return new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Afterword',
    icon: resourcePath('icon.png'),
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1b1d' : '#f6f7f9',
    webPreferences: {
      preload: builtPath('preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
}
