import { BrowserWindow, nativeTheme } from 'electron';
import { builtPath, resourcePath } from '../core/installation.ts';
import { APP_ADDRESS } from './protocol.ts';

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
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
  void window.loadURL(APP_ADDRESS);
  return window;
}
