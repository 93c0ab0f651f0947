import { z } from 'zod';
import { keepBackground, saveBackground } from '../../bursts/background/store.ts';
import { profileInFile, profileSchema, ruleChangesSchema } from '../../bursts/profile.ts';
import { compareRuns } from '../../bursts/review/compare.ts';
import { replayChoices } from '../../bursts/runs/choices.ts';
import { mainRuns } from '../../bursts/runs/main-run.ts';
import { replayCase } from '../../bursts/runs/replay.ts';
import { keepWithRules, listRuns } from '../../bursts/runs/store.ts';
import { body, routes } from '../route.ts';

const fileSchema = z.object({ handle: z.string() });
const startSchema = z.object({
  profile: profileSchema,
  background: z.object({ name: z.string(), sha256: z.string() }).nullable(),
});

export const runRoutes = routes()
  .get('/', async (c) => {
    const theCase = c.var.session.case;
    const main = (await mainRuns(theCase)).at(0)?.id ?? null;
    return c.json({ runs: await listRuns(theCase), main });
  })
  .get('/choices', async (c) => c.json(await replayChoices(c.var.session.case)))
  .post('/profile', body(fileSchema), (c) =>
    c.json(profileInFile(c.var.session.files.pathOf(c.req.valid('json').handle))),
  )
  .post('/start', body(startSchema), (c) =>
    c.json(
      c.var.session.start('Replaying the archive', async (theCase, job) => {
        return (await replayCase(theCase, c.req.valid('json'), job)).id;
      }),
    ),
  )
  .post('/keep', body(z.object({ run: z.int(), rules: ruleChangesSchema })), async (c) => {
    const { run, rules } = c.req.valid('json');
    return c.json(await keepWithRules(c.var.session.case, run, rules));
  })
  .post('/compare', body(z.object({ runs: z.array(z.int()) })), async (c) =>
    c.json(await compareRuns(c.var.session.case, c.req.valid('json').runs)),
  )
  .post('/use-background', body(fileSchema), async (c) => {
    const { case: theCase, files } = c.var.session;
    return c.json(await keepBackground(theCase, files.pathOf(c.req.valid('json').handle)));
  })
  .post('/save-background', (c) => {
    const { session } = c.var;
    return c.json(
      session.start('Saving the background', (theCase, job) =>
        session.files.produce(`${theCase.name}.background.json`, (path) =>
          saveBackground(theCase, path, job),
        ),
      ),
    );
  });
