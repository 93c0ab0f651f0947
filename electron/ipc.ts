import { ipcMain } from 'electron';
import { APP_ADDRESS } from './protocol.ts';

/** Answers the preload script, and only when it runs in Afterword's own page. */
export function answerPage(channel: string, handler: (argument: string) => unknown): void {
  ipcMain.handle(channel, (event, argument) => {
    if (!event.senderFrame?.url.startsWith(APP_ADDRESS)) throw new Error('Not Afterword’s page');
    return handler(String(argument));
  });
}
