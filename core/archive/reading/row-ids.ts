import { bareId, idInLink, isRoundingOf, isScientific, mayBeRounded } from '../ids.ts';
import type { Post } from '../post.ts';
import type { Notes } from './notes.ts';

/** About one real id in a hundred ends in two zeros. */
const ROUNDED_SHARE = 0.5;
const FEWEST_TO_JUDGE = 2;

/** Whether a column's ids have been through a spreadsheet or a JavaScript number. */
export function looksRounded(ids: string[]): boolean {
  const rounded = ids.map(bareId).filter(mayBeRounded).length;
  return rounded >= FEWEST_TO_JUDGE && rounded > ROUNDED_SHARE * ids.length;
}

/** Gives each row of a table its id, from its link where the id is missing or has lost digits. */
export class RowIds {
  constructor(
    private readonly columnIsRounded: boolean,
    private readonly notes: Notes,
  ) {}

  identify(post: Post, cell: string, link: string, line: number): void {
    const written = bareId(cell);
    const linked = idInLink(link);
    post.id = written || linked || undefined;
    if (written === '' || written === linked) return;
    if (linked && isRoundingOf(written, linked)) {
      post.id = linked;
      this.notes.addValue('idRecovered', written, line);
    } else if (isScientific(written) || (this.columnIsRounded && mayBeRounded(written))) {
      post.idState = 'damaged';
      this.notes.addValue('idDamaged', written, line);
    }
  }
}

/** The id of another post, given as such or as a link. A rounded one would point at nothing. */
export function referenceIn(cell: string): string | undefined {
  if (cell === '' || cell === '0' || cell === '-1' || isScientific(cell)) return undefined;
  return idInLink(cell) ?? bareId(cell);
}
