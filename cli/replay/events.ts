import type { Command } from 'commander';
import { isoTime } from '../../core/present/format.ts';
import type { Alert } from '../../core/present/replay/alert.ts';
import { oneLine, postDocument } from '../documents.ts';
import { choiceArgument, integerFrom, integersFrom } from '../options.ts';
import { print, warn } from '../terminal.ts';
import { runCommand, type RunOptions, withRun, zoneOf } from './kept-run.ts';
import { ruleChanges } from './rule-options.ts';

const VERDICTS = ['real', 'false', 'none'] as const;

function addEvents(alerts: Command): void {
  runCommand(alerts, 'events <case>', 'list the events of a replay, under its rules or others')
    .option('--keep', 'keep these rules as a run of their own')
    .action(async (dir: string, options: RunOptions & { keep?: boolean }) => {
      const { keepWithRules } = await import('../../core/bursts/runs/store.ts');
      const { describeRun, runDocument } = await import('./run-document.ts');
      const document = await withRun(dir, options, async (theCase, run) => {
        const id = options.keep
          ? await keepWithRules(theCase, run.id, await ruleChanges(options))
          : run.id;
        return runDocument(theCase, { ...run, id });
      });
      print(options, document, describeRun);
    });
}

function addList(alerts: Command): void {
  runCommand(alerts, 'list <case>', 'list the alerts of a replay')
    .option('--event <n>', 'only those of one event', integerFrom(1))
    .action(async (dir: string, options: RunOptions & { event?: number }) => {
      const { eventNumbered, eventsOf } = await import('../../core/bursts/review/events.ts');
      const { alertLine, describeAlert } = await import('./run-document.ts');
      const run = await withRun(dir, options, (_, run) => Promise.resolve(run));
      const listed: Alert[] = options.event
        ? eventNumbered(eventsOf(run), options.event).alerts
        : run.alerts;
      print(options, { alerts: listed.map(alertLine) }, () => listed.map(describeAlert));
    });
}

function addMark(alerts: Command): void {
  runCommand(alerts, 'mark <case>', 'mark events real or false')
    .addArgument(choiceArgument('<verdict>', 'none takes a mark back', VERDICTS))
    .argument('<events...>', 'event numbers', integersFrom(1))
    .action(
      async (
        dir: string,
        verdict: (typeof VERDICTS)[number],
        ids: number[],
        options: RunOptions,
      ) => {
        const { eventNumbered, eventsOf } = await import('../../core/bursts/review/events.ts');
        const { markEvent } = await import('../../core/bursts/review/verdicts.ts');
        await withRun(dir, options, async (theCase, run) => {
          const events = eventsOf(run);
          for (const event of ids.map((id) => eventNumbered(events, id))) {
            await markEvent(theCase, run, event, verdict === 'none' ? null : verdict);
          }
        });
        print(
          options,
          { verdict, events: ids.map(String) },
          () => `Marked ${verdict}: ${ids.join(', ')}.`,
        );
      },
    );
}

function addMessage(alerts: Command): void {
  runCommand(alerts, 'message <case>', 'show the message that an event would have sent')
    .argument('<event>', 'the event number', integerFrom(1))
    .option('-o, --output <file>', 'save it as .eml; nothing is ever sent')
    .option('--redact', 'mask accounts, post ids, phone numbers and links')
    .action(
      async (
        dir: string,
        id: number,
        options: RunOptions & { output?: string; redact?: boolean },
      ) => {
        const { messageText, saveMessage } = await import('../../core/bursts/notification/eml.ts');
        const { messageOf } = await import('../../core/bursts/notification/message.ts');
        const { eventNumbered, eventsOf } = await import('../../core/bursts/review/events.ts');
        const { REDACTION_WARNING } = await import('../../core/present/report/redaction.ts');
        const { output, redact = false } = options;
        const result = await withRun(dir, options, async (theCase, run, job) => {
          const message = await messageOf(theCase, run, eventNumbered(eventsOf(run), id), job);
          if (output) await saveMessage(theCase, message, output, { redact });
          return {
            sent: message.sent,
            text: await messageText(theCase, message, { redact }),
            file: output,
          };
        });
        if (redact) warn(REDACTION_WARNING);
        print(options, result, ({ text }) => (output ? `Saved ${output}.` : text));
      },
    );
}

function addMoment(alerts: Command): void {
  runCommand(
    alerts,
    'at <case> <time>',
    'show the alert words and posts as they stood at a time',
  ).action(async (dir: string, typed: string, options: RunOptions) => {
    const { momentOf } = await import('../../core/bursts/review/moment.ts');
    const { readTypedTime } = await import('../../core/present/post-time.ts');
    const { alertLine, describeAlert } = await import('./run-document.ts');
    const moment = await withRun(dir, options, async (theCase, run) =>
      momentOf(theCase, run, readTypedTime(typed, await zoneOf(theCase))),
    );
    const standing = moment.standing.map(({ alert }) => alert);
    const posts = moment.posts.map(postDocument);
    print(options, { time: isoTime(moment.time), alerts: standing.map(alertLine), posts }, () => [
      ...(standing.length > 0
        ? standing.map(describeAlert)
        : ['No alert in the last ten minutes.']),
      '',
      ...posts.map(({ time, text }) => `${time}  ${oneLine(text)}`),
    ]);
  });
}

export function addEventCommands(alerts: Command): void {
  for (const add of [addEvents, addList, addMessage, addMark, addMoment]) add(alerts);
}
