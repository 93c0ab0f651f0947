import { useRef, useState } from 'react';
import type { Decided, Decision } from '../../../core/labels/decide.ts';
import { answer } from '../../api/client.ts';
import { decisionsOf, save, tasks } from '../api.ts';

/** A post or thread to decide on. */
export interface Turn {
  key: number;
  /** The model that offered it. */
  model?: string;
}

export interface Queue<Item> {
  current: Item | undefined;
  decide: (label: string, note: string) => void;
  skip: () => void;
  undo: () => void;
}

/**
 * Works through the offers without waiting for anything. They are replaced after each retraining,
 * but the one on screen stays until it is decided. `choose` is given those that have been passed.
 */
export function useQueue<Item extends Turn>(
  task: string,
  choose: (passed: ReadonlyMap<number, Item>) => Item | undefined,
  send: (item: Item, label: string, note: string) => Promise<Decided>,
): Queue<Item> {
  const [passed, setPassed] = useState<ReadonlyMap<number, Item>>(new Map());
  const [current, setCurrent] = useState<Item>();
  const itemOfDecision = useRef(new Map<number, Item>());
  const next = current ?? choose(passed);
  if (!current && next) setCurrent(next);

  const skip = (): void => {
    if (next) setPassed(new Map(passed).set(next.key, next));
    setCurrent(undefined);
  };
  const bringBack = (item: Item): void => {
    setPassed((items) => new Map([...items].filter(([key]) => key !== item.key)));
    setCurrent(item);
  };
  const decide = (label: string, note: string): void => {
    if (!next) return;
    skip();
    void save(async () => {
      itemOfDecision.current.set((await send(next, label, note)).decision, next);
    }).then((isSaved) => isSaved || bringBack(next));
  };
  const undo = (): void =>
    void save(async () => {
      const newest = (await decisionsOf(task, 1)).at(0);
      if (!newest || !isUndoneByKey(newest)) return;
      await answer(tasks.undo.$post({ json: { task, decision: newest.id } }));
      const item = itemOfDecision.current.get(newest.id);
      if (item) bringBack(item);
    });
  return { current: next, decide, skip, undo };
}

/** One slip of a key must not take a whole file of labels with it. */
export function isUndoneByKey({ post, thread }: Decision): boolean {
  return post !== null || thread !== null;
}
