/** What each shipped model learns from. */
import { seededRandom, shuffle } from '../../core/random.ts';
import { readArk, readIdrisi, readT26, readT6, type SourcePost } from './public-sets.ts';
import { readBanter, readWritten } from './written.ts';

export interface Example {
  text: string;
  label: string;
  /** The event that it comes from, if any. A model that is tested on that event goes without it. */
  event?: string;
  weight?: number;
  /** Labelled by crowd workers, so fit to score a model on. */
  isCrowdLabelled?: boolean;
}

/** A post with none of these in its words is all but certain not to report a fire. */
export const FIRE_CUES = [
  ...['fire', 'blaz', 'burn', 'flame', 'flaming', 'smok', 'smolder', 'smoulder', 'arson', 'alight'],
  ...['inferno', 'torch', 'fiery', 'scorch', 'charred', 'engulf', 'firie', 'contained'],
  ...['incendi', 'incêndi', 'fuego', 'llamas', 'quema', 'fogo', 'chamas', 'fiamme', 'fuoco'],
  ...['feuer', 'brennt', 'waldbrand', 'sunog', 'bakar', 'yangın', 'пожар', 'горит', 'حريق', '火'],
];

const FIRE_WORD =
  /\b(?:(?:wild|bush|grass)? ?fires?|blazes?|flames|burn(?:ing|ed|t)|inc[eê]ndio)\b/i;
const FIRE_SERVICE =
  /\bfire (?:and |& )?(?:dep|chief|service|rescue|crew|hydrant|station|brigade|captain|offic|ems)/gi;
const HAZARD_WORD =
  /flood|storm|hurricane|typhoon|cyclone|tornado|quake|tsunami|tremor|explo[sd]|blast|bomb|slide|sismo|terremoto/i;

function sample<Item>(items: Item[], count: number): Item[] {
  return shuffle([...items], seededRandom(1)).slice(0, count);
}

function labelled(posts: (SourcePost | string)[], label: string, weight = 1): Example[] {
  return posts.map((post) =>
    typeof post === 'string'
      ? { text: post, label, weight }
      : { text: post.text, event: post.event, label, weight },
  );
}

/** Talk that a disaster archive is full of, and CrisisLexT26 has little of. */
function chatter(data: string): Example[] {
  const offTopic = sample(readT6(data, 'off-topic'), 1500);
  return [...labelled(offTopic, 'other', 0.5), ...labelled(readBanter(), 'other')];
}

function crowdLabelled(
  data: string,
  labelOf: (post: ReturnType<typeof readT26>[number]) => string | undefined,
): Example[] {
  return readT26(data).flatMap((post) => {
    const label = labelOf(post);
    return label ? [{ text: post.text, event: post.event, label, isCrowdLabelled: true }] : [];
  });
}

function disasterPosts(data: string): SourcePost[] {
  const related = readT26(data).filter(({ informativeness }) => informativeness !== 'unrelated');
  return [...related, ...readIdrisi(data)];
}

/** The mined posts are many and alike, so each counts for less than a written one. */
function fireExamples(data: string): Example[] {
  const posts = disasterPosts(data);
  const isOfFire = ({ event }: SourcePost): boolean => /fire/.test(event);
  const real = posts.filter((post) => isOfFire(post) && FIRE_WORD.test(post.text));
  const elsewhere = posts.filter((post) => !isOfFire(post) && !/refinery|texas/.test(post.event));
  const noFire = elsewhere.filter(
    ({ text }) => !/fire|blaz|burn|flame|smoke|inc[eê]ndio/i.test(text.replace(FIRE_SERVICE, '')),
  );
  const services = noFire.filter(({ text }) => /fire/i.test(text));
  return [
    ...labelled(readWritten('fire-real'), 'real'),
    ...labelled(readWritten('fire-other'), 'other'),
    ...labelled(real, 'real', 0.1),
    ...labelled(services, 'other', 0.5),
    ...labelled(sample(noFire, 1500), 'other', 0.03),
    ...labelled(readArk(data), 'other', 0.1),
  ];
}

function literalExamples(data: string): Example[] {
  const real = disasterPosts(data).filter(({ text }) => HAZARD_WORD.test(text));
  return [
    ...labelled(readWritten('literal-real'), 'real'),
    ...labelled(readWritten('literal-other'), 'other'),
    ...labelled(readWritten('fire-real'), 'real', 0.3),
    ...labelled(readWritten('fire-other'), 'other', 0.3),
    ...labelled(sample(real, 6000), 'real', 0.08),
    ...labelled(readArk(data), 'other', 0.1),
  ];
}

export const EXAMPLES: Record<string, (data: string) => Example[]> = {
  informative: (data) => [
    ...crowdLabelled(data, (post) =>
      post.informativeness === 'informative' ? 'informative' : 'other',
    ),
    ...chatter(data),
  ],
  type: (data) => [...crowdLabelled(data, (post) => post.type), ...chatter(data)],
  source: (data) => [
    ...crowdLabelled(data, (post) => post.source),
    ...labelled(sample(readT6(data, 'off-topic'), 1500), 'outsider', 0.5),
  ],
  fire: fireExamples,
  literal: literalExamples,
};
