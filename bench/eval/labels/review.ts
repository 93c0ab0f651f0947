// A simulated analyst at the product's own queue, who always answers as the data set's labels do.
import { NO_THREAD } from '../../../core/clusters/threads/extend.ts';
import type { FoundThreads } from '../../../core/clusters/threads/find.ts';
import { Basis, examplesOf, type Labelled } from '../../../core/labels/learn/examples.ts';
import {
  inOfferOrder,
  offeredRows,
  type Strategy,
} from '../../../core/labels/learn/offer-order.ts';
import { type Example, fitRanker } from '../../../core/labels/learn/ranker.ts';
import type { Pool } from '../../../core/labels/queue/pool.ts';
import { meanOf } from '../../../core/learning/evaluation/metrics.ts';
import { scoreRows } from '../../../core/learning/learners/classifier.ts';
import { indices } from '../../../core/learning/learners/rows.ts';
import { postsPerCheck } from '../../../core/present/labels/checks.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';

const FIRST_RELEVANT = 2;
const FIRST_OTHERS = 8;
/** The app retrains after every decision. Doing so after ten is quicker to simulate. */
const DECISIONS_A_ROUND = 10;

/** The screen's two boxes. Both are ticked by default. */
export interface Habits {
  mixChecks?: boolean;
  labelCopies?: boolean;
}

export class Review {
  decisions = 0;
  private readonly tally = { reads: [] as boolean[], checks: 0 };
  private sinceCheck = 0;
  private readonly byRow = new Map<number, Labelled>();
  private readonly decidedThreads = new Set<number>();
  private readonly shuffled: number[];

  /** Starts from two relevant posts and eight others, which count as decisions. */
  constructor(
    readonly pool: Pick<Pool, 'rows' | 'group'>,
    private readonly truth: boolean[],
    seed: number,
  ) {
    const random = seededRandom(seed);
    const order = shuffle(indices(truth.length), random);
    const relevant = order.filter((row) => truth[row]).slice(0, FIRST_RELEVANT);
    const others = order.filter((row) => !truth[row]).slice(0, FIRST_OTHERS);
    for (const row of [...relevant, ...others]) this.read(row, Basis.own);
    this.shuffled = shuffle(order, random);
  }

  get labelled(): Labelled[] {
    return [...this.byRow.values()].sort((a, b) => a.decision - b.decision);
  }

  get examples(): Example[] {
    return examplesOf(this.labelled);
  }

  get unlabelled(): number[] {
    return this.shuffled.filter((row) => !this.byRow.has(row));
  }

  /** The share of the relevant posts that were read, or rightly took the label of a near-copy. */
  get recall(): number {
    const found = this.labelled.filter(
      ({ row, sought, basis }) => sought && this.truth[row] && basis !== Basis.thread,
    );
    return found.length / this.truth.filter(Boolean).length;
  }

  margins(): Float32Array {
    return scoreRows(fitRanker(this.pool.rows, this.examples), this.pool.rows);
  }

  readPosts(until: number, strategy: Strategy, { mixChecks, labelCopies }: Habits = {}): this {
    while (this.decisions < until) {
      const queue = { group: this.pool.group, labelled: this.labelled, marginOf: this.margins() };
      const offers = offeredRows(queue, strategy, DECISIONS_A_ROUND);
      const roundEnd = Math.min(until, this.decisions + DECISIONS_A_ROUND);
      while (this.decisions < roundEnd) {
        const isCheck = mixChecks && ++this.sinceCheck >= postsPerCheck(this.tally);
        if (isCheck) this.sinceCheck = 0;
        const row = (isCheck ? this.shuffled : offers).find((each) => !this.byRow.has(each));
        if (row === undefined) return this;
        this.read(row, isCheck ? Basis.check : Basis.own);
        if (labelCopies) this.labelNearCopies(row);
      }
    }
    return this;
  }

  /** Decides from each card alone: by its posts if all but one agree, and else "incoherent". */
  labelThreads(until: number, found: FoundThreads, strategy: Strategy | 'largest'): this {
    const members = found.cards.map((): number[] => []);
    found.threadOf.forEach((thread, row) => thread === NO_THREAD || members[thread].push(row));
    const shown = found.cards.map(({ nearest, farthest }) => [...nearest, ...farthest]);
    while (this.decisions < until && this.decidedThreads.size < members.length) {
      const open = indices(members.length).filter((thread) => !this.decidedThreads.has(thread));
      let offers = open.sort((a, b) => members[b].length - members[a].length);
      if (strategy !== 'largest') {
        const marginOf = this.margins();
        const means = shown.map((rows) => meanOf(rows.map((row) => marginOf[row])));
        offers = inOfferOrder(open, means, strategy);
      }
      for (const thread of offers.slice(0, Math.min(DECISIONS_A_ROUND, until - this.decisions))) {
        this.decidedThreads.add(thread);
        this.decideThread(shown[thread], members[thread]);
      }
    }
    return this;
  }

  /** Posts that were read stand by their labels, and the rest by the margins. */
  ranking(marginOf: Float32Array): { all: number[]; unread: number[] } {
    const isRead = (row: number): boolean =>
      (this.byRow.get(row)?.basis ?? Basis.thread) < Basis.copy;
    const read = this.shuffled.filter(isRead);
    const rest = this.shuffled.filter((row) => !isRead(row));
    const unread = inOfferOrder(rest, marginOf, 'likely');
    return { all: [...read.filter((row) => this.truth[row]), ...unread], unread };
  }

  private read(row: number, basis: number): void {
    const decision = ++this.decisions;
    this.byRow.set(row, { row, sought: this.truth[row], basis, decision, thread: 0 });
    this.tally.reads.push(this.truth[row]);
    this.tally.checks += Number(basis === Basis.check);
  }

  private labelNearCopies(read: number): void {
    const { group } = this.pool;
    const label = this.byRow.get(read) as Labelled;
    group.forEach((first, row) => {
      if (first !== group[read] || this.byRow.has(row)) return;
      this.byRow.set(row, { ...label, row, basis: Basis.copy });
    });
  }

  private decideThread(shown: number[], members: number[]): void {
    const decision = ++this.decisions;
    const relevant = shown.filter((row) => this.truth[row]).length;
    if (Math.min(relevant, shown.length - relevant) > 1) return;
    const sought = 2 * relevant > shown.length;
    for (const row of members.filter((member) => !this.byRow.has(member))) {
      this.byRow.set(row, { row, sought, basis: Basis.thread, decision, thread: decision });
    }
  }
}

export function averagePrecision(order: number[], truth: boolean[]): number {
  let hits = 0;
  return meanOf(order.flatMap((row, place) => (truth[row] ? ++hits / (place + 1) : [])));
}
