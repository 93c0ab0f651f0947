import { InvalidArgumentError } from 'commander';

/** Parses an option that must be a number from `least` to `most`. */
export function numberFrom(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= least && value <= most) return value;
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a number, ${range}.`);
  };
}

export function integerFrom(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = numberFrom(least, most)(text);
    if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
    return value;
  };
}
