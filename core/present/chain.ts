/** What a post answers or repeats. `post` is null where the archive has only its id. */
export interface Parent<Post = { seq: number | null }> {
  relation: 'reply' | 'retweet';
  id: string;
  post: Post | null;
  /** The archive does not say what was retweeted, and this is its earliest post with that text. */
  byText: boolean;
}

/** Introduces the post that another answers or repeats, and says how well that is known. */
export function describeParent({ relation, id, post, byText }: Parent): string {
  const verb = relation === 'reply' ? 'Replies to' : 'Retweets';
  if (post === null) return `${verb} ${id}, which is not in this case or is excluded.`;
  if (byText) return 'Probably retweets this, the earliest post with its text:';
  return post.seq === null ? `${verb} this, which the archive holds only as context:` : `${verb}:`;
}
