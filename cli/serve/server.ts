import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { createApp } from '../../core/api/app.ts';
import { Session } from '../../core/api/session.ts';
import { Refusal } from '../../core/errors.ts';
import { guard } from './guard.ts';

const LOOPBACK = '127.0.0.1';

export interface ServeOptions {
  port: number;
  home?: string;
  caseDir?: string;
}

/** Serves the app on loopback until Ctrl-C. `announce` gets the address to open. */
export async function serveApp(
  options: ServeOptions,
  announce: (address: string) => void,
): Promise<void> {
  const session = new Session(options.home);
  if (options.caseDir) {
    session.allowCase(options.caseDir);
    await session.open(options.caseDir);
  }
  const token = randomBytes(24).toString('base64url');
  const port = (): number => (server.address() as AddressInfo).port;
  const app = new Hono().use(guard(token, port)).route('/', createApp(session));
  const server = serve({
    fetch: app.fetch,
    hostname: LOOPBACK,
    port: options.port,
    // Handing over a large archive may take longer than any fixed limit.
    serverOptions: { requestTimeout: 0 },
  }) as Server;
  try {
    await once(server, 'listening');
    announce(`http://${LOOPBACK}:${port()}/?token=${token}`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Refusal(`Port ${options.port} is in use. Choose another with "serve --port".`);
  } finally {
    server.close();
    server.closeAllConnections();
    await session.end();
  }
}
