import { readFile } from 'node:fs/promises';
import { protocol } from 'electron';
import { Hono } from 'hono';
import { createApp } from '../core/api/app.ts';
import type { Session } from '../core/api/session.ts';

export const APP_ADDRESS = 'app://afterword/';

/** Where a produced HTML file can be loaded for printing. */
export function printAddress(handle: string): string {
  return `app://print/${handle}`;
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
}

/** Serves the app on its own scheme, so that the desktop opens no port. */
export function setupProtocol(session: Session): void {
  // Hono takes the path from an http address, so requests are handed over under one.
  const app = createApp(session);
  const printing = new Hono().get('/:handle', async (c) =>
    c.html(await readFile(session.files.pathOf(c.req.param('handle')), 'utf8')),
  );
  protocol.handle('app', async (request) => {
    const { host, pathname, search } = new URL(request.url);
    const { method, headers } = request;
    const body = request.body && (await request.arrayBuffer());
    const inner = new Request(`http://${host}${pathname}${search}`, { method, headers, body });
    return (host === 'print' ? printing : app).fetch(inner);
  });
}
