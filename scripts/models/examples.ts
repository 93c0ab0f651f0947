/** What each shipped model learns from. */
import { pick, seededRandom, shuffle } from '../../core/random.ts';
import { nameRemover } from './names.ts';
import { readArk, readIdrisi, readT26, readT6, type SourcePost } from './public-sets.ts';
import { readBanter, readWritten } from './written.ts';

export interface Example {
  text: string;
  /** Empty for a post that only self-training reads. */
  label: string;
  /** The event that it comes from, if any. A model that is tested on that event goes without it. */
  event?: string;
  weight?: number;
  /** Labelled by crowd workers, so fit to score a model on. */
  isCrowdLabelled?: boolean;
  /** Written for this very model. */
  isWritten?: boolean;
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
const STRAY_FIRE_WORDS =
  'fire,fire,fires,on fire,burning,burned,flames,blaze,blazing,ablaze,smoke,wildfire,inferno';
/** Those that are often figurative. With "hurricane" among them, most talk of a real one is missed. */
const STRAY_HAZARD_WORDS = 'flood,flooded,flooding,storm,exploded,blast,bomb';
const FIRE_SERVICE =
  /\bfire (?:and |& )?(?:dep|chief|service|rescue|crew|hydrant|station|brigade|captain|offic|ems)/gi;
const HAZARD_CUES =
  'flood storm hurricane typhoon cyclone tornado quake tsunami tremor explo blast bomb slide sismo terremoto'.split(
    ' ',
  );

export function namesHazard({ text }: { text: string }): boolean {
  return HAZARD_CUES.some((cue) => text.toLowerCase().includes(cue));
}

export function sample<Item>(items: Item[], count: number): Item[] {
  return shuffle([...items], seededRandom(1)).slice(0, count);
}

export function labelled(posts: (SourcePost | string)[], label: string, weight = 1): Example[] {
  return posts.map((post) =>
    typeof post === 'string'
      ? { text: post, label, weight }
      : { text: post.text, event: post.event, label, weight },
  );
}

function written(model: string): Example[] {
  return ['real', 'other'].flatMap((label) =>
    readWritten(`${model}-${label}`).map((text) => ({ text, label, isWritten: true })),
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

/** Everyday posts, each with one of `words` dropped into it: the word alone reports nothing. */
function strayMentions(
  data: string,
  words: string,
  unnamed: (post: SourcePost) => SourcePost,
): string[] {
  const random = seededRandom(1);
  const unrelated = readT26(data).filter(({ informativeness }) => informativeness === 'unrelated');
  const texts = [...unrelated.map((post) => unnamed(post).text), ...readArk(data)];
  const choices = words.split(',');
  return texts
    .filter((text) => !FIRE_WORD.test(text) && !namesHazard({ text }))
    .map((text) => text.split(' '))
    .map((parts) => parts.toSpliced(random() * parts.length, 0, pick(choices, random)).join(' '));
}

/** The mined posts are many and alike, so each counts for less than a written one. */
function fireExamples(data: string): Example[] {
  const posts = disasterPosts(data);
  const unnamed = nameRemover(posts, FIRE_CUES);
  const isOfFire = ({ event }: SourcePost): boolean => /fire/.test(event);
  const real = posts.filter((post) => isOfFire(post) && FIRE_WORD.test(post.text));
  // Fire services turn out for floods and crashes too.
  const services = posts.filter(
    ({ event, text }) =>
      !/fire|refinery|texas/.test(event) &&
      /fire/i.test(text) &&
      !FIRE_WORD.test(text.replace(FIRE_SERVICE, '')),
  );
  return [
    ...written('fire'),
    ...labelled(real.map(unnamed), 'real', 0.04),
    ...labelled(services.map(unnamed), 'other', 0.3),
    ...labelled(strayMentions(data, STRAY_FIRE_WORDS, unnamed), 'other', 0.03),
  ];
}

function literalExamples(data: string): Example[] {
  const posts = disasterPosts(data);
  const unnamed = nameRemover(posts, HAZARD_CUES);
  const real = posts.filter(namesHazard);
  return [
    ...written('literal'),
    ...labelled(readWritten('fire-real'), 'real', 0.3),
    ...labelled(readWritten('fire-other'), 'other', 0.3),
    ...labelled(sample(real, 6000).map(unnamed), 'real', 0.04),
    ...labelled(readArk(data), 'other', 0.1),
    ...labelled(strayMentions(data, STRAY_HAZARD_WORDS, unnamed), 'other', 0.015),
    // People joke about a hurricane because there is one.
    ...labelled(readBanter(), 'real', 0.1),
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
    ...labelled(sample(readT6(data, 'off-topic'), 1500), 'outsider', 0.3),
    ...['eyewitness', 'official', 'ngo', 'business'].flatMap((label) =>
      labelled(readWritten(label), label, 3),
    ),
  ],
  fire: fireExamples,
  literal: literalExamples,
};
