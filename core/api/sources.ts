import { constants } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { importArchives } from '../archive/import.ts';
import { recordAt } from '../archive/original.ts';
import { previewArchives } from '../archive/preview.ts';
import {
  copyPath,
  describeSource,
  listSources,
  skippedRecords,
  sourceNamed,
} from '../archive/sources.ts';
import { weighWithdrawal, withdrawSource } from '../archive/withdraw.ts';
import { quietJob } from '../jobs/job.ts';
import { FIELD_NAMES } from '../present/archive/fields.ts';
import { body, routes } from './route.ts';

const readOptions = z.object({
  map: z.partialRecord(z.enum(FIELD_NAMES), z.string()).optional(),
  timezone: z.string().optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  labels: z.record(z.string(), z.string()).optional(),
});
const files = z.object({
  handles: z.array(z.string()).min(1),
  byHeader: z.record(z.string(), readOptions).optional(),
  encoding: z.string().optional(),
});
const source = z.object({ source: z.int() });
const page = source.extend({
  reason: z.string().optional(),
  offset: z.int().min(0),
  limit: z.int().min(1),
});
const provenance = source.extend({ collector: z.string(), method: z.string(), query: z.string() });

export const sourceRoutes = routes()
  .get('/', async (c) => c.json(await listSources(c.var.session.case, { withdrawn: true })))
  .post('/preview', body(files), (c) => {
    const { session } = c.var;
    const { handles, ...options } = c.req.valid('json');
    const paths = handles.map((handle) => session.files.pathOf(handle));
    return c.json(
      session.start('Looking at the files', async (theCase, job) =>
        previewArchives({ paths, options, sources: await listSources(theCase) }, job),
      ),
    );
  })
  .post('/import', body(files), (c) => {
    const { session } = c.var;
    const { handles, ...choices } = c.req.valid('json');
    const paths = handles.map((handle) => session.files.pathOf(handle));
    // A browser hands over a folder as its files.
    const options = { ...choices, passOver: paths.length > 1 };
    return c.json(
      session.start(
        'Importing',
        (theCase, job) => importArchives(theCase, paths, options, job),
        'import',
      ),
    );
  })
  .post('/skipped', body(page), async (c) => {
    const wanted = c.req.valid('json');
    return c.json(await skippedRecords(c.var.session.case, wanted.source, wanted));
  })
  .post('/record', body(source.extend({ position: z.int().min(1) })), async (c) =>
    c.json(await recordAt(c.var.session.case, c.req.valid('json'), quietJob(c.req.raw.signal))),
  )
  .post('/describe', body(provenance), async (c) => {
    const given = c.req.valid('json');
    await describeSource(c.var.session.case, given.source, given);
    return c.json({});
  })
  .post('/copy', body(source), async (c) => {
    const { session } = c.var;
    const wanted = await sourceNamed(session.case, c.req.valid('json').source);
    const copy = (path: string): Promise<void> =>
      copyFile(copyPath(session.case, wanted), path, constants.COPYFILE_FICLONE);
    return c.json(await session.files.produce(basename(wanted.name), copy));
  })
  .post('/weigh', body(source), async (c) => {
    const theCase = c.var.session.case;
    return c.json(
      await weighWithdrawal(theCase, await sourceNamed(theCase, c.req.valid('json').source)),
    );
  })
  .post('/withdraw', body(source.extend({ reason: z.string() })), (c) => {
    const given = c.req.valid('json');
    return c.json(
      c.var.session.start('Withdrawing a source', (theCase, job) =>
        withdrawSource(theCase, given.source, given.reason, job),
      ),
    );
  });
