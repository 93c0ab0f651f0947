import { z } from 'zod';
import { saveMessage } from '../../bursts/notification/eml.ts';
import { messageOf } from '../../bursts/notification/message.ts';
import { ruleChangesSchema } from '../../bursts/profile.ts';
import { eventHistogram } from '../../bursts/review/charts.ts';
import { eventNumbered } from '../../bursts/review/events.ts';
import { leadTimesOf } from '../../bursts/review/lead-times.ts';
import { momentOf } from '../../bursts/review/moment.ts';
import { inPeriod, policyTable } from '../../bursts/review/policy.ts';
import { EVENT_LISTS, eventRows, listEvents, summarise } from '../../bursts/review/summary.ts';
import { type JudgedEvent, judgedEvents, markEvent } from '../../bursts/review/verdicts.ts';
import { loadRun, type Run } from '../../bursts/runs/store.ts';
import type { Case } from '../../case/case.ts';
import { quietJob } from '../../jobs/job.ts';
import { body, routes } from '../route.ts';

/** A kept run, read under rules that the analyst is trying. */
const readingSchema = z.object({ run: z.int(), rules: ruleChangesSchema.default({}) });
const eventSchema = readingSchema.extend({ event: z.int() });
const listSchema = readingSchema.extend({
  list: z.enum(EVENT_LISTS),
  page: z.int().min(1),
  pageSize: z.int().min(1).max(500),
});
const periodSchema = readingSchema.extend({
  from: z.number().optional(),
  to: z.number().optional(),
});

function read(theCase: Case, { run, rules }: z.output<typeof readingSchema>): Promise<Run> {
  return loadRun(theCase, run, rules);
}

async function readEvent(
  theCase: Case,
  asked: z.output<typeof eventSchema>,
): Promise<[Case, Run, JudgedEvent]> {
  const run = await read(theCase, asked);
  return [theCase, run, eventNumbered(await judgedEvents(theCase, run), asked.event)];
}

export const reviewRoutes = routes()
  .post('/summary', body(readingSchema), async (c) => {
    const theCase = c.var.session.case;
    return c.json(await summarise(theCase, await read(theCase, c.req.valid('json'))));
  })
  .post('/events', body(listSchema), async (c) => {
    const [theCase, asked] = [c.var.session.case, c.req.valid('json')];
    return c.json(await listEvents(theCase, await read(theCase, asked), asked));
  })
  .post('/event', body(eventSchema), async (c) => {
    const [theCase, run, event] = await readEvent(c.var.session.case, c.req.valid('json'));
    const [row] = await eventRows(theCase, run, [event]);
    return c.json({ event: row, histogram: eventHistogram(run, event) });
  })
  .post('/message', body(eventSchema), async (c) => {
    const found = await readEvent(c.var.session.case, c.req.valid('json'));
    return c.json(await messageOf(...found, quietJob()));
  })
  .post('/eml', body(eventSchema.extend({ redact: z.boolean() })), async (c) => {
    const [{ case: theCase, files }, asked] = [c.var.session, c.req.valid('json')];
    const message = await messageOf(...(await readEvent(theCase, asked)), quietJob());
    const name = `replay-${asked.run}-event-${asked.event}.eml`;
    return c.json(await files.produce(name, (path) => saveMessage(theCase, message, path, asked)));
  })
  .post(
    '/mark',
    body(eventSchema.extend({ verdict: z.enum(['real', 'false']).nullable() })),
    async (c) => {
      const asked = c.req.valid('json');
      await markEvent(...(await readEvent(c.var.session.case, asked)), asked.verdict);
      return c.json({});
    },
  )
  .post('/policy', body(periodSchema), async (c) => {
    const [theCase, asked] = [c.var.session.case, c.req.valid('json')];
    const run = await read(theCase, asked);
    return c.json(policyTable(inPeriod(await judgedEvents(theCase, run), asked), run.profile));
  })
  .post('/lead-times', body(eventSchema.partial({ event: true })), async (c) => {
    const [theCase, asked] = [c.var.session.case, c.req.valid('json')];
    return c.json(await leadTimesOf(theCase, await read(theCase, asked), asked.event));
  })
  .post('/moment', body(readingSchema.extend({ time: z.number() })), async (c) => {
    const [theCase, asked] = [c.var.session.case, c.req.valid('json')];
    return c.json(await momentOf(theCase, await read(theCase, asked), asked.time));
  });
