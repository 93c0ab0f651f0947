/** The named storms of an archive, in small letters. */
export interface Storms {
  own: string[];
  /** Named only in passing, for comparison. */
  other: string[];
}

const NAMED_STORM =
  /\b(?:[Hh]urricane|[Tt]yphoon|[Cc]yclone|[Ss]uperstorm|[Tt]ropical [Ss]torm) ?#?([A-Z][a-z]{2,})/g;
/** Storms that later ones are measured against, often by the bare name. */
const YARDSTICKS = ['katrina', 'sandy', 'haiyan', 'harvey', 'ondoy', 'sendong', 'yasi', 'nargis'];
/** A storm in fewer texts than this share of those that name the main one is another event. */
const LEAST_SHARE = 0.1;
/** And so is one that hardly any text of the archive names. */
const LEAST_SHARE_OF_ALL = 0.01;

/** `isEveryday` tells "Hurricane Warning" from "Hurricane Wilma". */
export function findStorms(texts: string[], isEveryday: (word: string) => boolean): Storms {
  const titled = texts.flatMap((text) =>
    Array.from(text.matchAll(NAMED_STORM), ([, name]) => name.toLowerCase()),
  );
  const uses = new Map(
    [...YARDSTICKS, ...titled.filter((name) => !isEveryday(name))].map((name) => [name, 0]),
  );
  const anyName = new RegExp([...uses.keys()].join('|'), 'g');
  for (const text of texts) {
    for (const name of new Set(text.toLowerCase().match(anyName)))
      uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const least = Math.max(
    LEAST_SHARE * Math.max(...uses.values()),
    LEAST_SHARE_OF_ALL * texts.length,
    1,
  );
  const named = (isOwn: boolean): string[] =>
    [...uses].filter(([, count]) => count >= least === isOwn).map(([name]) => name);
  return { own: named(true), other: named(false) };
}
