import { z } from 'zod';
import {
  labelPost,
  labelThread,
  listDecisions,
  postDecisionSchema,
  threadDecisionSchema,
  undoDecision,
} from '../../labels/decide.ts';
import { listTasks, taskSchema } from '../../labels/definitions.ts';
import { removeTask, saveTask } from '../../labels/edit.ts';
import { exportLabels } from '../../labels/files/export.ts';
import { importLabels } from '../../labels/files/import.ts';
import { body, routes } from '../route.ts';

const ofTask = z.object({ task: z.string() });

export const taskRoutes = routes()
  .get('/', async (c) => c.json(await listTasks(c.var.session.case)))
  .post('/save', body(z.object({ task: taskSchema, replace: z.boolean() })), async (c) => {
    const { task, replace } = c.req.valid('json');
    return c.json(await saveTask(c.var.session.case, task, { replace }));
  })
  .post('/remove', body(ofTask), async (c) => {
    await removeTask(c.var.session.case, c.req.valid('json').task);
    return c.json({});
  })
  .post('/post', body(postDecisionSchema), async (c) =>
    c.json(await labelPost(c.var.session.case, c.req.valid('json'))),
  )
  .post('/thread', body(threadDecisionSchema), async (c) =>
    c.json(await labelThread(c.var.session.case, c.req.valid('json'))),
  )
  .post('/undo', body(ofTask.extend({ decision: z.int().optional() })), async (c) => {
    const { task, decision } = c.req.valid('json');
    return c.json({ decision: await undoDecision(c.var.session.case, task, decision) });
  })
  .post('/decisions', body(ofTask.extend({ limit: z.int().min(1) })), async (c) => {
    const { task, limit } = c.req.valid('json');
    return c.json(await listDecisions(c.var.session.case, task, limit));
  })
  .post('/import', body(z.object({ handle: z.string() })), async (c) => {
    const { session } = c.var;
    const path = session.files.pathOf(c.req.valid('json').handle);
    return c.json(await importLabels(session.case, path));
  })
  .post('/export', body(ofTask.extend({ redact: z.boolean() })), async (c) => {
    const { session } = c.var;
    const write = (path: string): Promise<number> =>
      exportLabels(session.case, path, c.req.valid('json'));
    return c.json(await session.files.produce('labels.csv', write));
  });
