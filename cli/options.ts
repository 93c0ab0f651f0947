import { Argument, InvalidArgumentError, Option } from 'commander';

/** Seeds, limits and the numbers of things in a case all fit in 32 bits. */
const LARGEST_INTEGER = 2 ** 31 - 1;

/** Parses an option that must be a number from `least` to `most`. */
export function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= least && value <= most) return value;
    const isOpenEnded = most >= LARGEST_INTEGER && !(value > most);
    const range = isOpenEnded ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a number, ${range}.`);
  };
}

export function integerFrom(least: number, most = LARGEST_INTEGER): (text: string) => number {
  return (text) => {
    const value = numberFrom(least, most)(text);
    if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
    return value;
  };
}

/** Parses each of several whole numbers. */
export function integersFrom(least: number): (text: string, earlier?: number[]) => number[] {
  return (text, earlier = []) => [...earlier, integerFrom(least)(text)];
}

function inAnyCase(choices: readonly string[]): (text: string) => string {
  return (text) => {
    const chosen = choices.find((name) => name.toLowerCase() === text.toLowerCase());
    if (chosen === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return chosen;
  };
}

/** An option that is one of a few words, in any letter case. */
export function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).argParser(inAnyCase(choices));
}

export function choiceArgument(name: string, help: string, choices: readonly string[]): Argument {
  return new Argument(name, help).choices(choices).argParser(inAnyCase(choices));
}
