import { ipcMain } from 'electron';
import { describeError } from '../core/errors.ts';
import { APP_ADDRESS } from './protocol.ts';

/** A failure travels as a value, because Electron puts its own words before a thrown message. */
export type Answer = { value: unknown } | { error: string };

/** Answers the preload script, and only when it runs in Afterword's own page. */
export function answerPage(channel: string, handler: (argument: string) => unknown): void {
  ipcMain.handle(channel, async (event, argument): Promise<Answer> => {
    if (!event.senderFrame?.url.startsWith(APP_ADDRESS)) throw new Error('Not Afterword’s page');
    try {
      return { value: await handler(String(argument)) };
    } catch (error) {
      return { error: describeError(error) };
    }
  });
}
