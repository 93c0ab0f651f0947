import { type Command, InvalidArgumentError } from 'commander';
import type { ImportOptions } from '../../core/archive/options.ts';
import { FIELD_NAMES } from '../../core/present/archive/fields.ts';
import { choice } from '../options.ts';

/** As commander hands them over. */
export interface ReadFlags extends Omit<ImportOptions, 'labels'> {
  label?: Record<string, string>;
}

const FIELD_ALIASES: Record<string, string> = {
  date: 'time',
  created_at: 'time',
  user: 'author',
  url: 'link',
  language: 'lang',
  latitude: 'lat',
  longitude: 'lon',
  lng: 'lon',
};

/** A comma parts two pairs only where a `name=` follows, so a column's name may hold one. */
function pairsIn(text: string, form: string): [string, string][] {
  return text.split(/,(?=[^,=]+=)/).map((pair) => {
    const [, name, column] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) throw new InvalidArgumentError(`Write it as ${form}.`);
    return [name.trim(), column.trim()];
  });
}

function addMapping(text: string, earlier: object = {}): object {
  const pairs = pairsIn(text, 'FIELD=COLUMN').map(([name, column]) => {
    const field = FIELD_ALIASES[name.toLowerCase()] ?? name.toLowerCase();
    if (FIELD_NAMES.some((known) => known === field)) return [field, column] as const;
    throw new InvalidArgumentError(`"${name}" is no field. Choose from ${FIELD_NAMES.join(', ')}.`);
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

function addLabelColumn(text: string, earlier: object = {}): object {
  return { ...earlier, ...Object.fromEntries(pairsIn(text, 'TASK=COLUMN')) };
}

export function addProvenanceOptions(command: Command): Command {
  return command
    .option('--collector <who>', 'who collected the archive')
    .option('--method <how>', 'how it was collected')
    .option('--query <query>', 'the search terms or filter that it was collected with');
}

/** The options of every command that imports. */
export function addReadOptions(command: Command): Command {
  command
    .option(
      '--map <field=column,...>',
      'which columns hold the text, time, author, id…',
      addMapping,
    )
    .option('--timezone <zone>', 'the zone of times that name none, such as Australia/Sydney')
    .addOption(
      choice('--date-order <order>', 'whether 01/02/2024 is day first or month first', [
        'dmy',
        'mdy',
      ]),
    )
    .option('--encoding <name>', 'the text encoding, if it is detected wrongly')
    .option('--label <task=column>', 'take a column as labels; may be repeated', addLabelColumn);
  return addProvenanceOptions(command);
}

export function readOptionsOf(flags: ReadFlags): ImportOptions {
  const { map, timezone, dateOrder, encoding, label, collector, method, query } = flags;
  return { map, timezone, dateOrder, encoding, labels: label, collector, method, query };
}
