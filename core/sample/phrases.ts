import { pick, type Random } from '../random.ts';

/** Named lists of templates. */
export type Phrases = Record<string, string[]>;

const INNERMOST = /\{([^{}]*)\}/;

/** Fills a template: `{a|b}` takes one of its alternatives, and `{name}` a phrase of that name. */
export function compose(template: string, phrases: Phrases, random: Random): string {
  let text = template;
  while (INNERMOST.test(text)) {
    text = text.replace(INNERMOST, (_, inside: string) =>
      pick(inside.includes('|') ? inside.split('|') : phrases[inside], random),
    );
  }
  return text.replace(/\s+/g, ' ').trim();
}
