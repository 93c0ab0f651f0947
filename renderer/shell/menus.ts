import type { Command } from '../../core/present/desktop.ts';
import { chooseFiles, desktop } from '../api/host.ts';
import { showError } from '../api/queries.ts';
import { openArchives, openSample } from './open-archives.ts';
import { chooseCase, closeCase } from './open-case.ts';

const COMMANDS: Record<Command, () => Promise<void> | void> = {
  'open-archives': async () => openArchives(await chooseFiles()),
  'open-folder': async () => openArchives(await chooseFiles('folder')),
  'open-case': chooseCase,
  'open-sample': openSample,
  'close-case': closeCase,
  'take-files': async () => openArchives((await desktop?.takeFiles()) ?? []),
  back: () => history.back(),
  forward: () => history.forward(),
};

function obey(command: Command): void {
  Promise.resolve(COMMANDS[command]()).catch(showError);
}

/** Carries out the desktop's menu commands, until the returned function is called. */
export function obeyMenus(): (() => void) | undefined {
  obey('take-files');
  return desktop?.onCommand(obey);
}
