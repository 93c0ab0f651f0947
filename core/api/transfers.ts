import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { routes } from './route.ts';

/** Files to and from a browser, which has no paths to give or take. */
export const transferRoutes = routes()
  .put('/', async (c) =>
    c.json(await c.var.session.files.receive(c.req.query('name') ?? 'file', c.req.raw.body)),
  )
  .get('/:handle', (c) => {
    const path = c.var.session.files.pathOf(c.req.param('handle'));
    const name = encodeURIComponent(basename(path)).replaceAll("'", '%27');
    return c.body(Readable.toWeb(createReadStream(path)) as ReadableStream, 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': `attachment; filename*=UTF-8''${name}`,
    });
  });
