import { type Reader, sql } from '../../case/sql.ts';
import { passes, type WordTest } from './pattern.ts';

interface Form {
  id: number;
  word: string;
  stem: string;
}

/** Looks words up among a case's terms. That takes a pass over them all, so it is done in bulk. */
export class TokenFinder {
  private readonly formsByStem = new Map<string, Form[]>();

  constructor(
    private readonly reader: Reader,
    /** Words that will be asked for, and are looked up with the first. */
    private readonly expected: WordTest[] = [],
  ) {}

  /** The tokens that can stand at each place of a pattern. Where one has none, `[[]]`. */
  async idsByPlace(words: WordTest[]): Promise<number[][]> {
    await this.lookUp([...words, ...this.expected]);
    const idsByPlace: number[][] = [];
    for (const test of words) {
      const ids = test.match === 'prefix' ? await this.continuations(test) : this.forms(test);
      if (ids.length === 0) return [[]];
      idsByPlace.push(ids);
    }
    return idsByPlace;
  }

  private async lookUp(tests: WordTest[]): Promise<void> {
    const stems = tests
      .filter(({ match, stem }) => match !== 'prefix' && !this.formsByStem.has(stem))
      .map(({ stem }) => stem);
    if (stems.length === 0) return;
    const forms = await this.reader.all<Form>(
      sql`SELECT id, word, stem FROM terms WHERE stem IN (SELECT unnest(${stems})) ORDER BY id`,
    );
    for (const stem of stems) this.formsByStem.set(stem, []);
    for (const form of forms) this.formsByStem.get(form.stem)?.push(form);
  }

  private forms(test: WordTest): number[] {
    const forms = this.formsByStem.get(test.stem) ?? [];
    return forms.filter((form) => passes(test, form)).map(({ id }) => id);
  }

  private continuations({ word }: WordTest): Promise<number[]> {
    return this.reader.value(sql`
      SELECT coalesce(list(id), []) FROM terms
      WHERE (starts_with(word, ${word}) OR starts_with(word, ${`#${word}`})
        OR starts_with(stem, ${word}))`);
  }
}
