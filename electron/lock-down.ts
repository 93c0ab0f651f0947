import { app, session } from 'electron';
import { APP_ADDRESS } from './protocol.ts';

const LOCAL_SCHEMES = /^(app|data|blob|devtools):/;

/** No network, no permissions, no other pages. */
export function setupLockDown(): void {
  const { defaultSession } = session;
  // Only the last listener counts, so this must stay the only one.
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !LOCAL_SCHEMES.test(url) });
  });
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_, permission, decide) =>
    decide(isAllowed(permission)),
  );
  defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
  // The spell checker would download a dictionary.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url !== APP_ADDRESS) event.preventDefault();
    });
  });
}
