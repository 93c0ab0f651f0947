import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Command, Desktop } from '../core/present/desktop.ts';
import type { Answer } from './ipc.ts';

async function ask<Value>(channel: string, argument?: string): Promise<Value> {
  const answer = (await ipcRenderer.invoke(channel, argument)) as Answer;
  if ('error' in answer) throw new Error(answer.error);
  return answer.value as Value;
}

const desktop: Desktop = {
  grant: (file) => ask('grant', webUtils.getPathForFile(file)),
  chooseFiles: (kind) => ask('chooseFiles', kind),
  takeFiles: () => ask('takeFiles'),
  chooseCase: () => ask('chooseCase'),
  save: (handle) => ask('save', handle),
  savePdf: (handle) => ask('savePdf', handle),
  onCommand(listener) {
    const relay = (_: unknown, command: Command): void => listener(command);
    ipcRenderer.on('command', relay);
    return () => void ipcRenderer.off('command', relay);
  },
};

contextBridge.exposeInMainWorld('afterword', desktop);
