import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { writeOutput } from '../../custody/output.ts';
import { countOf, formatPercent, formatTime } from '../../present/format.ts';
import { statisticsOf, subjectOf } from '../../present/replay/statistics.ts';
import type { Redactor } from '../../report/redaction/redactor.ts';
import { redactorFor } from '../../report/redaction/rules.ts';
import type { Message, RankedPost } from './message.ts';

/** `.invalid` is reserved, and can never be delivered to (RFC 2606). */
const SENDER = { name: 'Afterword replay', addr: 'replay@afterword.invalid' };
const BASE64_LINE = /.{1,76}/g;

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

function postLines(post: RankedPost, zone: string, redactor?: Redactor): string[] {
  const { time, author, id, confidence, text } = post;
  const heading = [
    confidence !== null && formatPercent(confidence),
    time !== null && formatTime(redactor?.time(time) ?? time, zone, 'second'),
    author !== null && `@${redactor?.account(author) ?? author}`,
    `post ${redactor?.postId(id) ?? id}`,
  ];
  return [
    oneLine(heading.filter(Boolean).join(' | ')),
    `  ${oneLine(redactor?.text(text) ?? text)}`,
  ];
}

/** The message as plain text. */
export async function messageText(
  theCase: Case,
  message: Message,
  { redact }: { redact: boolean },
): Promise<string> {
  const zone = await displayZone(theCase);
  const redactor = redact ? await redactorFor(theCase) : undefined;
  const { alert, sent, places, clusters, posts } = message;
  const masked = (text: string): string => oneLine(redactor?.text(text) ?? text);
  const part = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, '-'.repeat(title.length), ...lines] : [];
  const order = alert.positiveShare === null ? 'the earliest' : 'the surest';
  return [
    masked(subjectOf(alert, zone)),
    sent
      ? 'This is a replay of an archive. The message was never sent.'
      : 'This is a replay of an archive. Under its rules this alert would not have been notified.',
    ...part(
      'Statistics',
      statisticsOf(alert).map(([name, value]) => `${name}: ${masked(value)}`),
    ),
    ...part(
      'Probable places',
      places.map(({ name, posts }) => `${masked(name)} (${countOf(posts, 'post')})`),
    ),
    ...part(
      'Clusters',
      clusters.map(({ size, example }) => `${size} like: ${masked(example.text)}`),
    ),
    ...part(
      `Posts, ${order} first`,
      posts.flatMap((post) => postLines(post, zone, redactor)),
    ),
    '',
  ].join('\n');
}

/** Saves a message as an .eml file, dated at its alert. Nothing is sent. */
export async function saveMessage(
  theCase: Case,
  message: Message,
  path: string,
  { redact }: { redact: boolean },
): Promise<void> {
  const { createMimeMessage } = await import('mimetext');
  const text = await messageText(theCase, message, { redact });
  const mail = createMimeMessage();
  mail.setSender(SENDER);
  mail.setSubject(text.slice(0, text.indexOf('\n')));
  mail.setHeader('Date', new Date(message.alert.time).toUTCString().replace('GMT', '+0000'));
  const data = Buffer.from(text).toString('base64').replace(BASE64_LINE, '$&\n');
  mail.addMessage({ contentType: 'text/plain', encoding: 'base64', data });
  await writeOutput(theCase, path, (to) => writeFile(to, mail.asRaw().replace(/\r?\n/g, '\r\n')));
  await theCase.log('export', { notification: basename(path), ...message.selection, redact });
}
