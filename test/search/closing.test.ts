import { expect, test, vi } from 'vitest';
import { createApp } from '../../core/api/app.ts';
import { Session } from '../../core/api/session.ts';
import { importArchives } from '../../core/archive/import.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { IN_ORDER } from '../../core/present/view.ts';
import { apiOver } from '../support/api.ts';
import { archiveOf } from '../support/cases.ts';
import { scratchFolder } from '../support/scratch.ts';

test('requests in flight when a case closes are answered or refused, and none is a fault', async () => {
  const session = new Session(scratchFolder());
  const app = createApp(session);
  const { call } = apiOver(async (path, init) => app.request(`/${path}`, init));
  const { dir } = await call('cases/create', { name: 'closing' });
  await importArchives(session.case, [archiveOf(['ash #ridge', 'smoke'])], {}, quietJob());
  const faults = vi.spyOn(console, 'error');
  const outcomes: string[] = [];
  for (const pause of [0, 2, 5, 10, 20, 40]) {
    await call('cases/open', { dir });
    const requests = [
      call('search/prepare', {}),
      call('search/page', { view: { query: 'ash', ...IN_ORDER }, offset: 0, limit: 9 }),
      call('search/facets', { selection: { query: 'smoke' }, limit: 5, exact: false }),
    ].map((request) => request.then(() => 'answered', String));
    await new Promise((wake) => setTimeout(wake, pause));
    await session.closeCase();
    outcomes.push(...(await Promise.all(requests)));
  }
  await session.end();
  expect(outcomes.join('\n')).toContain('The case has been closed.');
  expect(outcomes.filter((said) => !/answered|has been closed|No case/.test(said))).toEqual([]);
  expect(faults).not.toHaveBeenCalled();
});
