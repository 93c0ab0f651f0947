import type { Features } from './hashed-model.ts';
import { type Form, NO_FORM, NO_TAG } from './tagger.ts';

/** The moves of the arc-hybrid system (Kuhlmann et al. 2011). */
export const Move = { shift: 0, left: 1, right: 2 } as const;
export const MOVES = 3;

const FAR = 5;

/**
 * A sentence part-way through its parse. Words are numbered from 0; the root follows the last word,
 * and the number after that, `none`, stands for a word that is not there.
 */
export class Configuration {
  readonly root: number;
  readonly none: number;
  readonly stack: number[] = [];
  /** The first word that has not been shifted. */
  next = 0;
  readonly words: number[];
  readonly tags: number[];
  readonly heads: number[];
  /** Each word's outermost dependents so far, and the ones next to those. */
  readonly leftmost: number[];
  readonly rightmost: number[];
  readonly secondLeft: number[];
  readonly secondRight: number[];

  constructor(forms: Form[], tags: number[]) {
    this.root = forms.length;
    this.none = forms.length + 1;
    this.words = [...forms.map((form) => form.word), 1, NO_FORM.word];
    this.tags = [...tags, NO_TAG + 1, NO_TAG];
    this.heads = this.words.map(() => this.none);
    this.leftmost = this.heads.slice();
    this.rightmost = this.heads.slice();
    this.secondLeft = this.heads.slice();
    this.secondRight = this.heads.slice();
  }

  get isDone(): boolean {
    return this.next === this.root && this.stack.length === 0;
  }

  fromTop(depth: number): number {
    return depth < this.stack.length ? this.stack[this.stack.length - 1 - depth] : this.none;
  }

  allows(move: number): boolean {
    if (move === Move.shift) return this.next < this.root;
    if (move === Move.right) return this.stack.length > 1;
    // Only one word may hang from the root.
    return this.next < this.root ? this.stack.length > 0 : this.stack.length === 1;
  }

  apply(move: number): void {
    if (move === Move.shift) {
      this.stack.push(this.next++);
      return;
    }
    const dependent = this.stack.pop() as number;
    const isLeft = move === Move.left;
    const head = isLeft ? this.next : this.fromTop(0);
    const outermost = isLeft ? this.leftmost : this.rightmost;
    (isLeft ? this.secondLeft : this.secondRight)[head] = outermost[head];
    outermost[head] = dependent;
    this.heads[dependent] = head;
  }
}

/** After Zhang and Nivre (2011): s0, s1, s2 are the top of the stack and b0 to b3 the next words. */
export function moveFeatures(state: Configuration, into: Features): Features {
  const { words: w, tags: t, leftmost, rightmost, secondLeft, secondRight, none } = state;
  const s0 = state.fromTop(0);
  const s1 = state.fromTop(1);
  const s2 = state.fromTop(2);
  const b0 = state.next;
  const b1 = Math.min(b0 + 1, none);
  const b2 = Math.min(b0 + 2, none);
  const b3 = Math.min(b0 + 3, none);
  // The leftmost dependent is often the preposition that tells how its head attaches.
  const s0Left = leftmost[s0];
  const s1Left = leftmost[s1];
  const b0Left = leftmost[b0];
  const s0Right = rightmost[s0];
  const s1Right = rightmost[s1];
  const ahead = Math.min(b0 - s0, FAR);
  const behind = Math.min(s0 - s1, FAR);

  into.clear().add(w[s0], t[s0]).add(w[s1], t[s1]).add(w[b0], t[b0]).add(w[b1], t[b1]);
  into.add(t[s0]).add(t[b0]).add(t[s0], t[b0]).add(t[s1], t[s0]);
  into.add(w[s0], w[b0]).add(w[s0], t[b0]).add(t[s0], w[b0]);
  into.add(w[s1], w[s0]).add(w[s1], t[s0]).add(t[s1], w[s0]);
  into.add(t[s1], t[s0], t[b0]).add(t[s1], t[s0], w[b0]).add(t[s1], w[s0], t[b0]);
  into.add(t[s2], t[s1], t[s0]).add(t[s0], t[b0], t[b1]).add(t[s0], t[b0], w[b1]);
  into.add(t[s0], w[b0], t[b1]).add(w[s0], t[b0], t[b1]).add(w[b0], w[b1]);
  into.add(t[b0], t[b1], t[b2]).add(t[s0], t[b0], t[b1], t[b2]).add(t[b0], t[b1], t[b2], t[b3]);
  into.add(t[s1], t[s0], t[b0], t[b1]).add(t[s2], t[s1], t[s0], t[b0]);
  into.add(t[s0], t[b0], ahead).add(w[s0], ahead).add(w[b0], ahead);
  into.add(t[s1], t[s0], behind).add(w[s1], behind);
  into.add(t[s0], t[s0Left], t[b0]).add(t[s0], t[s0Right], t[b0]).add(t[s0], t[b0], t[b0Left]);
  into.add(t[s1], t[s0], t[s0Left]).add(t[s1], t[s0], t[s0Right]);
  into.add(t[s1], t[s1Left], t[s0]).add(t[s1], t[s1Right], t[s0]);
  into.add(t[s1], w[s0Left], t[s0]).add(w[s1], w[s0Left]).add(w[s0Left], t[s0], t[b0]);
  into.add(t[s0], w[b0Left], t[b0]).add(w[s0], w[b0Left]).add(w[s1Left], t[s1], t[s0]);
  into.add(t[s0], t[s0Left], t[b0], t[b0Left]).add(t[s1], t[s1Left], t[s0], t[s0Left]);
  into.add(t[s0], t[s0Left], t[secondLeft[s0]]).add(t[s0], t[s0Right], t[secondRight[s0]]);
  into.add(t[s0], t[b0], t[b0Left], t[secondLeft[b0]]);
  into.add(t[s0], t[s0Left], w[b0]).add(w[leftmost[s0Right]], t[s0], w[b0]);
  return into.add(t[s0], t[b0], Math.min(state.stack.length, FAR));
}
