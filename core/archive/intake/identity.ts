import { isSnowflake, mayBeRounded } from '../ids.ts';
import type { Post } from '../post.ts';
import { Key, KeyTable } from './keys.ts';

/** Bluesky's ids, and those that `Identities` makes. */
const WORLDWIDE_ID = /^at:\/\/|^p[0-9a-f]{16}$/;
/** Smaller numbers could be row numbers, whatever the format says. */
const SHORTEST_SOUND_ID = 7;

/** Decides which records of one file, and of the case, are the same post. */
export class Identities {
  private readonly key = new Key();
  private readonly alike = new KeyTable();
  /** The first text under each id that may have been rounded. */
  private readonly firstTexts = new KeyTable();

  /** The post's key, valid until the next call. A post without an id is given one. */
  keyOf(post: Post): Key {
    const { id, idState } = post;
    if (id === undefined) post.id = `p${this.countedKey(post).hex()}`;
    else if (idState === 'damaged') return this.countedKey(post);
    else if (!this.namesOnePost(id, post)) return this.contentKey(post);
    return this.key.start().add(post.id as string);
  }

  private namesOnePost(id: string, { idState, text }: Post): boolean {
    if (!isSnowflake(id)) {
      return idState === 'sound' ? id.length >= SHORTEST_SOUND_ID : WORLDWIDE_ID.test(id);
    }
    if (!mayBeRounded(id)) return true;
    const textHash = this.key.start().add(text).low >>> 2;
    return this.firstTexts.numberOr(this.key.start().add(id), textHash) === textHash;
  }

  private contentKey({ id = '', text, author = '', time }: Post): Key {
    return this.key.start().add(id).add(text).add(author).add(String(time));
  }

  /**
   * Rows that are alike are one post only if they have an author and a time of day. Otherwise they
   * may well be two retweets, so the first, second and third such row each get their own key.
   */
  private countedKey(post: Post): Key {
    const key = this.contentKey(post);
    const isPinned = post.author !== undefined && post.time !== undefined && !post.dateOnly;
    return isPinned ? key : key.add(String(this.alike.count(key)));
  }
}
