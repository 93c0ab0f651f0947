import { z } from 'zod';
import { importArchives } from '../archive/import.ts';
import { body, routes } from './route.ts';

export const sourceRoutes = routes().post(
  '/import',
  body(z.object({ handles: z.array(z.string()).min(1) })),
  (c) => {
    const { session } = c.var;
    const paths = c.req.valid('json').handles.map((handle) => session.files.pathOf(handle));
    return c.json(
      session.start('Importing', (theCase, job) => importArchives(theCase, paths, {}, job)),
    );
  },
);
