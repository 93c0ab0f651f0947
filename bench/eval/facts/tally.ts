/** Counts of answers, from which precision, recall and F1 follow. */
export class Tally {
  private right = 0;
  private found = 0;
  private wanted = 0;

  /** Adds one post's answers. Each wanted item can make only one found item right. */
  add<Found, Wanted>(
    found: Found[],
    wanted: Wanted[],
    same: (a: Found, b: Wanted) => boolean,
  ): void {
    const left = [...wanted];
    for (const item of found) {
      const match = left.findIndex((other) => same(item, other));
      if (match >= 0) left.splice(match, 1);
    }
    this.right += wanted.length - left.length;
    this.found += found.length;
    this.wanted += wanted.length;
  }

  get precision(): number {
    return this.right / this.found;
  }

  get recall(): number {
    return this.right / this.wanted;
  }

  get f1(): number {
    return (2 * this.right) / (this.found + this.wanted);
  }
}
