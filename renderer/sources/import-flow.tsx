import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { FileHandle } from '../../core/api/files.ts';
import type { ImportSummary } from '../../core/archive/import.ts';
import type { ReadOptions } from '../../core/archive/options.ts';
import type { TablePreview } from '../../core/archive/reading/preview.ts';
import { describeTally, totalOf } from '../../core/present/archive/tally.ts';
import { countOf } from '../../core/present/format.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { local } from '../shell/local.ts';
import { type Choices, forScreen, previewOf, requestFor, sources } from './api.ts';
import { PreviewDialog, type Question } from './preview/PreviewDialog.tsx';

const NAMED_PASSED_OVER = 3;

/** Files may be dropped while a dialog is open, so questions wait their turn. */
const useQuestions = create<{ waiting: Question[] }>(() => ({ waiting: [] }));
let lastQuestion = 0;

function ask(question: Omit<Question, 'id' | 'settle'>): Promise<Choices | undefined> {
  return new Promise((resolve) => {
    const settle = (choices?: Choices): void => {
      useQuestions.setState(({ waiting }) => ({ waiting: waiting.slice(1) }));
      resolve(choices);
    };
    const asked = { ...question, id: ++lastQuestion, settle };
    useQuestions.setState(({ waiting }) => ({ waiting: [...waiting, asked] }));
  });
}

async function rememberedChoices(): Promise<Choices['byHeader']> {
  const rows = await local.mappings.toArray();
  return Object.fromEntries(rows.map(({ header, mapping }) => [header, mapping as ReadOptions]));
}

function needsAnswer(table: TablePreview): boolean {
  const { guessed, problem, assumesZone, columns, encoding = 'UTF-8' } = table;
  // Any other encoding is a guess.
  if (!encoding.startsWith('UTF')) return true;
  return columns.length > 1 ? guessed || assumesZone || problem !== undefined : !problem;
}

function announce({ files, passedOver, excluded }: ImportSummary): void {
  const names = passedOver.slice(0, NAMED_PASSED_OVER).map(({ name }) => name);
  const more = passedOver.length > names.length ? ', …' : '';
  const left = `Passed over ${countOf(passedOver.length, 'file')} without posts: ${names.join(', ')}${more}.`;
  notifications.show({
    title: `Imported ${files.length === 1 ? files[0].name : countOf(files.length, 'file')}`,
    message: [
      `${describeTally(totalOf(files))}.`,
      excluded > 0 ? `The case's exclusions keep out ${countOf(excluded, 'new post')}.` : '',
      passedOver.length > 0 ? left : '',
    ].join(' '),
    autoClose: passedOver.length === 0,
  });
}

/**
 * Imports files into the open case, first showing any table about which there is doubt, or with
 * `alwaysAsk` every table. Resolves to false if the analyst backs out.
 */
export async function importFiles(
  files: FileHandle[],
  { alwaysAsk = false, encoding }: { alwaysAsk?: boolean; encoding?: string } = {},
): Promise<boolean> {
  const remembered = await rememberedChoices();
  const tables = (await previewOf(files, { byHeader: remembered, encoding })).filter(
    (table) => alwaysAsk || needsAnswer(table) || table.headerKey in remembered,
  );
  const byHeader = Object.fromEntries(
    tables.map(({ headerKey }) => [headerKey, remembered[headerKey] ?? {}]),
  );
  const start = { byHeader, encoding };
  const choices = tables.length > 0 ? await ask({ files, tables, start }) : start;
  if (!choices) return false;
  const summary = await finished(answer(sources.import.$post(requestFor(files, choices)))).catch(
    (error: Error) => {
      throw Object.assign(error, { message: forScreen(error.message) });
    },
  );
  const corrected = Object.entries(choices.byHeader).filter(
    ([, options]) => Object.keys(options).length > 0,
  );
  await local.mappings.bulkDelete(Object.keys(choices.byHeader));
  await local.mappings.bulkPut(corrected.map(([header, mapping]) => ({ header, mapping })));
  announce(summary);
  return true;
}

/** The dialog in which `importFiles` asks about a table's columns. Always mounted. */
export function ImportPreview(): ReactNode {
  const [question] = useQuestions().waiting;
  return question && <PreviewDialog key={question.id} {...question} />;
}
