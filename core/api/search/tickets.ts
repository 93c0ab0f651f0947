import type { Context } from 'hono';
import { Refusal } from '../../errors.ts';

// Under Electron a request has no abort signal, so the page names each one that it may cancel.
const running = new Map<string, AbortController>();

/** Runs a request's work with a signal that aborts when the page cancels its `Ticket` header. */
export async function cancellable<Result>(
  c: Context,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ticket = c.req.header('Ticket') ?? crypto.randomUUID();
  const controller = new AbortController();
  running.set(ticket, controller);
  try {
    return await work(controller.signal);
  } finally {
    running.delete(ticket);
  }
}

export function cancel(ticket: string): void {
  running.get(ticket)?.abort(new Refusal('A newer search has taken this one’s place.'));
}
