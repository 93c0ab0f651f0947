import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { cancel, cancellable } from '../../core/api/search/tickets.ts';

test('a request that has no abort signal is cancelled by its ticket, and no other is', async () => {
  const signals: AbortSignal[] = [];
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const app = new Hono().get('/', async (c) => {
    await cancellable(c, (signal) => (signals.push(signal), finished));
    return c.body(null);
  });
  const requests = ['older', 'newer'].map((Ticket) => app.request('/', { headers: { Ticket } }));
  await expect.poll(() => signals.length).toBe(2);
  cancel('older');
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  finish();
  await Promise.all(requests);
});
