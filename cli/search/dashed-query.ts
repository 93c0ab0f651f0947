import { Command, type ParseOptionsResult } from 'commander';

/** A command whose query may start with "-", as in `-is:retweet` or `-obama`. */
class QueryCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const shortFlags = ['-h', ...this.options.map(({ short }) => short)];
    const takesValue = (flag: string): boolean =>
      this.options.some(({ short, long, required }) => required && [short, long].includes(flag));
    const isQuery = (arg: string, index: number): boolean =>
      /^-[^-]/.test(arg) && !shortFlags.includes(arg) && !takesValue(args[index - 1] ?? '');
    // A leading space means nothing in a query, and keeps it from being read as an option.
    return super.parseOptions(args.map((arg, index) => (isQuery(arg, index) ? ` ${arg}` : arg)));
  }
}

/** Adds a command that takes a query. Trim each word of the query that it receives. */
export function queryCommand(program: Command, name: string): Command {
  // Otherwise the program would read `-Victoria` as its own -V.
  program.enablePositionalOptions();
  const command = new QueryCommand(name).copyInheritedSettings(program);
  program.addCommand(command);
  return command;
}
