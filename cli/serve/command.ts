import type { Command } from 'commander';
import { integerFrom } from '../options.ts';
import { type JsonOption, print } from '../terminal.ts';

/** Fixed, because a browser keeps recent cases and search history by origin. */
export const DEFAULT_PORT = 4717;

interface ServeFlags extends JsonOption {
  port: number;
  home?: string;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve [case]')
    .description('run the app in a browser on this machine, and print the address to open')
    .option('--port <n>', 'the port; 0 takes any free one', integerFrom(0, 65535), DEFAULT_PORT)
    .option('--home <dir>', 'where new cases go (default: Afterword in your home folder)')
    .action(async (caseDir: string | undefined, options: ServeFlags) => {
      const { serveApp } = await import('./server.ts');
      await serveApp({ ...options, caseDir }, (address) =>
        print(options, { address }, () => address),
      );
    });
}
