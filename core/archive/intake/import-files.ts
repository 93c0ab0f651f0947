import { rm, stat } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Progress } from '../../jobs/job.ts';
import { move } from '../../jobs/moved.ts';
import { type Copy, stageCopy, syncCopy } from '../files/copies.ts';
import { eventDescriptionOf, isEventDescription } from '../files/event-description.ts';
import { type Found, gather } from '../files/gather.ts';
import { causeOf, named, NotAnArchive } from '../files/naming.ts';
import { checkOptions, type ImportOptions } from '../options.ts';
import { openArchive } from '../reading/archive.ts';
import {
  accountFor,
  type Companion,
  roleOf,
  surroundingsOf,
  withCompanions,
} from '../reading/companions.ts';
import { planReading } from '../reading/reading.ts';
import { checkSameReading, optionsFor } from '../reading/settings.ts';
import type { Source } from '../sources.ts';
import { type Batch, type Holdings, Intake } from './intake.ts';

export interface ImportRequest {
  paths: string[];
  options: ImportOptions;
  staging: string;
  /** The folder, within the case, that committed copies go to. */
  copiesFolder: string;
  holdings: Holdings;
  /** Those not withdrawn. */
  sources: Source[];
  withdrawn: Source[];
  companions: Companion[];
  nextSource: number;
}

export interface PassedOver {
  name: string;
  reason: string;
}

/** Batches come before the source that they belong to. */
export type ImportStep =
  | { batch: Batch }
  | { added: Source }
  | { repeated: Source; name: string }
  | { passedOver: PassedOver };

class Importer {
  private readonly intake: Intake;
  private bytesDone = 0;

  constructor(
    private readonly request: ImportRequest,
    private readonly files: Found[],
    private readonly progress: Progress,
  ) {
    this.intake = new Intake(request.holdings);
  }

  async *importFile(file: Found): AsyncGenerator<ImportStep> {
    const { sources, staging, companions } = this.request;
    this.report(`Copying ${file.name}`, 0);
    const copy = await stageCopy(file, staging);
    const earlier = sources.find(({ sha256 }) => sha256 === copy.sha256);
    const synced = syncCopy(copy);
    const settled = Promise.allSettled([synced]);
    try {
      yield* this.readCopy(file, copy, earlier);
      await synced;
    } catch (error) {
      await settled;
      await rm(copy.path);
      throw error;
    } finally {
      this.bytesDone += file.bytes;
    }
    const role = await roleOf({ name: file.name, path: copy.path });
    if (role) companions.push({ role, name: file.name, path: copy.path });
  }

  private async *readCopy(file: Found, copy: Copy, earlier?: Source): AsyncGenerator<ImportStep> {
    const { sources, companions, options: all } = this.request;
    const archive = await openArchive(copy.path, {
      ...all,
      encoding: all.encoding ?? earlier?.settings.encoding,
      map: all.map ?? earlier?.settings.map,
    });
    const given = optionsFor(archive, all, earlier ? [earlier] : sources);
    given.timezone ??= earlier?.settings.timezone;
    given.dateOrder ??= earlier?.settings.dateOrder;
    // What was known of a withdrawn source still holds when it is imported again.
    const before = this.request.withdrawn.findLast(({ sha256 }) => sha256 === copy.sha256);
    const account = (await accountFor(file, companions)) ?? (earlier ?? before)?.settings.account;
    const around = await surroundingsOf(file.name, archive.format.name, companions);
    const reading = await planReading(archive, given, { ...around, account });
    const records = archive.records((bytes) => this.report(`Reading ${file.name}`, bytes));
    const firstSeq = this.intake.nextSeq;
    if (earlier) {
      checkSameReading(earlier, reading.settings);
      if (reading.labels.length > 0) {
        for await (const { labels } of this.intake.read(earlier.id, records, reading)) {
          yield { batch: { tables: {}, labels } };
        }
      }
      if (this.intake.nextSeq !== firstSeq) throw new Error('it no longer reads as it did');
      yield { repeated: earlier, name: file.name };
      return;
    }

    const id = this.request.nextSource++;
    const batches = this.intake.read(id, records, reading);
    let step = await batches.next();
    for (; !step.done; step = await batches.next()) yield move({ batch: step.value });
    const added: Source = {
      id,
      name: file.name,
      sha256: copy.sha256,
      bytes: (await stat(copy.path)).size,
      format: archive.format.name,
      formatTitle: archive.format.title,
      imported: new Date().toISOString(),
      withdrawn: null,
      ...step.value,
      firstSeq,
      brought: step.value.kept,
      copy: posix.join(this.request.copiesFolder, copy.fileName),
      container: file.container?.name ?? before?.container ?? null,
      containerSha256: file.container?.sha256 ?? before?.containerSha256 ?? null,
      collector: all.collector ?? before?.collector ?? null,
      method: all.method ?? before?.method ?? null,
      query: all.query ?? before?.query ?? null,
      eventDescription:
        (await eventDescriptionOf(file, this.files)) ?? before?.eventDescription ?? null,
      settings: {
        ...reading.settings,
        account,
        headerKey: reading.settings.map && archive.columns.headerKey,
        ...(archive.bookmarks.length > 0 && { bookmarks: archive.bookmarks }),
      },
      notes: reading.notes.sentences(),
    };
    sources.push(added);
    yield { added };
  }

  private report(stage: string, bytes: number): void {
    const total = this.files.reduce((sum, file) => sum + file.bytes, 0);
    this.progress(stage, Math.min(1, (this.bytesDone + bytes) / total));
  }
}

/** Finds, copies and reads archives. Companions go first, since the others need them. */
export async function* importFiles(
  request: ImportRequest,
  progress: Progress,
): AsyncGenerator<ImportStep> {
  const { paths, staging, options } = request;
  checkOptions(options);
  const files = await withCompanions(
    await gather(paths, { staging, progress, asFolder: options.passOver }),
  );
  const importer = new Importer(request, files, progress);
  const companions: Found[] = [];
  const archives: Found[] = [];
  for (const file of files) {
    const role = await roleOf(file);
    if (role === 'account') {
      request.companions.push({ role, name: file.name, path: file.path });
      const reason =
        "only the account's name was taken from it, as it also holds an e-mail address";
      yield { passedOver: { name: file.name, reason } };
    } else if (isEventDescription(file)) {
      yield {
        passedOver: { name: file.name, reason: 'it describes the event, and holds no posts' },
      };
    } else {
      (role ? companions : archives).push(file);
    }
  }
  for (const file of [...companions, ...archives]) {
    try {
      yield* importer.importFile(file);
    } catch (error) {
      if (file.isNamed || !(error instanceof NotAnArchive)) throw named(file.name, error);
      yield { passedOver: { name: file.name, reason: causeOf(error) } };
    }
  }
}
