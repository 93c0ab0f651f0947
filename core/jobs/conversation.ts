import { on } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { describeError, Refusal, WrongUsage } from '../errors.ts';
import type { Job } from './job.ts';
import { buffersToMove } from './moved.ts';
import type { TaskMessage, TaskRequest } from './worker.ts';

const ERRORS = { usage: WrongUsage, refusal: Refusal, fault: Error };

/** Hands a task its end of the channel. Aborting `signal` ends its worker. */
type Start = (port: TaskRequest['port'], signal: AbortSignal) => Promise<void>;

/** The main thread's side of one running task. Whoever opens it must close it. */
export class Conversation {
  private readonly port: MessagePort;
  private readonly stop = new AbortController();
  private readonly messages: AsyncIterator<[TaskMessage]>;
  private readonly running: Promise<void>;
  private readonly cancel = (): void => this.stop.abort(this.job.signal.reason);

  constructor(
    start: Start,
    private readonly job: Job,
  ) {
    job.signal.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    const { signal } = this.stop;
    this.port = port1;
    job.signal.addEventListener('abort', this.cancel);
    this.messages = on(port1, 'message', { signal }) as AsyncIterator<[TaskMessage]>;
    this.running = start(port2, signal).catch((error) =>
      this.stop.abort(new Error(`A worker stopped: ${describeError(error)}`)),
    );
  }

  send(value: unknown): void {
    this.port.postMessage(value, buffersToMove(value));
  }

  /** The next value that the task yields, or at last what it returns. */
  async next(): Promise<IteratorResult<unknown, unknown>> {
    const { signal } = this.stop;
    try {
      for (;;) {
        const [message] = (await this.messages.next()).value as [TaskMessage];
        signal.throwIfAborted();
        if (message.type === 'yield') return { done: false, value: message.value };
        if (message.type === 'progress') {
          this.job.progress(message.stage, message.fraction);
          continue;
        }
        await this.running;
        if (message.type === 'return') return { done: true, value: message.value };
        throw Object.assign(new ERRORS[message.kind](message.message), { stack: message.stack });
      }
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    }
  }

  /** Ends the worker too, if the task is still running. */
  close(): void {
    this.job.signal.removeEventListener('abort', this.cancel);
    this.stop.abort();
    this.port.close();
  }
}
