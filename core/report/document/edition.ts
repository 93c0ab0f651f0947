import { z } from 'zod';
import { listSources } from '../../archive/sources.ts';
import type { Case } from '../../case/case.ts';
import type { ChartSpec } from '../../present/chart.ts';
import { chartSchema } from '../analyst/chart-schema.ts';
import type { Redactor } from '../redaction/redactor.ts';
import { redactorFor } from '../redaction/rules.ts';
import { maskProfanity } from './profanity.ts';

export const editionSchema = z.object({
  redact: z.boolean().default(false),
  quotations: z.boolean().default(true),
  maskProfanity: z.boolean().default(true),
});
export type EditionOptions = z.input<typeof editionSchema>;

/**
 * Sections put a post's words in curly quotes, and queries put phrases in straight ones. The post
 * may have curly quotes of its own, paired or not.
 */
const QUOTED = /“(?:[^“”]|“[^“”]*”)*”?(?:[^“”]*”)*|"(?:[^"\\]|\\.)*"/g;
/** Fewer words than this are a term, which would not single out a post. */
const WORDS_OF_A_QUOTATION = 4;
/** Characters that no document format can hold, and those that turn the text after them around. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

/** A shorter name would be found inside other words. */
const SHORTEST_WITHHELD = 4;

function withoutQuotations(text: string): string {
  return text.replace(QUOTED, (quoted) =>
    quoted.split(/\s+/).length < WORDS_OF_A_QUOTATION ? quoted : '[quotation left out]',
  );
}

/** What one edition of a report may show. All words from the case pass through it, once. */
export class Edition {
  private constructor(
    readonly options: z.output<typeof editionSchema>,
    readonly redactor: Redactor | undefined,
    /** Names that a redacted edition withholds, each with what stands for it. */
    private readonly withheld: [name: string, standIn: string][],
  ) {}

  static async of(theCase: Case, given: EditionOptions): Promise<Edition> {
    const options = editionSchema.parse(given);
    if (!options.redact) return new Edition(options, undefined, []);
    // A file's name often holds an account's, and who collected it is a person too.
    const withheld = (await listSources(theCase, { withdrawn: true }))
      .flatMap(({ id, name, collector }): [string, string][] => [
        [name, `source ${id}`],
        [collector ?? '', '[collector]'],
      ])
      .filter(([name]) => name.length >= SHORTEST_WITHHELD)
      .sort(([a], [b]) => b.length - a.length);
    return new Edition(options, await redactorFor(theCase), withheld);
  }

  /** A post's own words. */
  quotation(text: string): string {
    const redacted = this.redacted(text);
    return this.options.maskProfanity ? maskProfanity(redacted) : redacted;
  }

  /** A sentence, name or label, which may hold words from posts. */
  text(text: string): string {
    return this.quotation(this.options.quotations ? text : withoutQuotations(text));
  }

  /** A query or an id, which must stay exact to be of use. */
  code(text: string): string {
    return this.redacted(this.options.quotations ? text : withoutQuotations(text));
  }

  chart(spec: ChartSpec): ChartSpec {
    const { title, x, y, series, stacked, markers } = chartSchema.parse(spec);
    const word = <Value>(value: Value): Value =>
      typeof value === 'string' ? (this.text(value) as Value) : value;
    const axis = (given: ChartSpec['x']): ChartSpec['x'] => ({
      ...given,
      title: word(given.title),
      categories: given.categories?.map(word),
    });
    return {
      title: word(title),
      x: axis(x),
      y: axis(y),
      stacked,
      series: series.map((one) => ({
        ...one,
        name: word(one.name),
        x: one.x.map(word),
        y: one.y.map(word),
      })),
      markers: markers?.map((marker) => ({ ...marker, label: word(marker.label) })),
    };
  }

  private redacted(text: string): string {
    let kept = text.replace(UNPRINTABLE, '');
    for (const [name, standIn] of this.withheld) kept = kept.replaceAll(name, standIn);
    return this.redactor?.text(kept) ?? kept;
  }
}
