import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../cli/program.ts';

const program = createProgram();
const pages = ['README.md', ...readdirSync('docs').map((name) => join('docs', name))]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

/** The command that some words run, or those that they may run where they name only a group. */
function commandsOf(parent: Command, [word, ...rest]: string[]): Command[] {
  const named = parent.commands.find((command) => command.name() === word);
  if (named) return named.commands.length > 0 ? commandsOf(named, rest) : [named];
  const isArgument = parent !== program && !/^[a-z]+$/.test(word ?? '');
  return isArgument ? parent.commands : [];
}

function isKnown(usage: string): boolean {
  const commands = commandsOf(program, usage.trim().split(/\s+/));
  const flags = found(usage, /[ [](--[a-z-]+|-o)\b/g);
  return commands.some(({ options }) =>
    flags.every((flag) => options.some(({ long, short }) => [long, short].includes(flag))),
  );
}

describe.each(pages)('$path', ({ path, text }) => {
  test('names only commands and options that exist', () => {
    const usages = found(text, /(?:^|`)(?:npx )?afterword ([a-z][^`\n]*?)(?=`| # |$)/gm);
    expect(usages.filter((usage) => !isKnown(usage))).toEqual([]);
  });

  test('points only to pages and code that exist', () => {
    const links = found(text, /\]\((?!https?:)([^)#]+)/g).map((link) => join(dirname(path), link));
    const code = found(text, /`((?:core|cli|renderer|scripts|bench|test)\/[a-z\d/.-]+)`/g);
    expect([...links, ...code].filter((target) => !existsSync(target))).toEqual([]);
  });
});

test('the page on the command line lists every command', () => {
  const page = readFileSync('docs/command-line.md', 'utf8');
  const names = program.commands.map((command) => command.name());
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('a misspelt command or option would be noticed', () => {
  const usages = ['gaps CASE', 'gaps ad CASE', 'serch CASE', 'search CASE [--cont]'];
  expect(usages.map(isKnown)).toEqual([true, false, false, false]);
});
