import { app, type BrowserWindow, dialog } from 'electron';
import type { Session } from '../core/api/session.ts';

const QUIT = 1;

/** Asks before quitting in mid-job, and closes the case before the process ends. */
export function setupQuit(session: Session, window: BrowserWindow): void {
  window.on('close', (event) => {
    const [job] = session.jobs.running();
    if (!job) return;
    const choice = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: `${job.title} is still running.`,
      detail: 'Quitting cancels it. All that has finished stays in the case.',
      buttons: ['Keep working', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    });
    if (choice !== QUIT) event.preventDefault();
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void session.end().finally(() => app.exit());
  });
}
