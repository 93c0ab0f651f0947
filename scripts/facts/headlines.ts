import { type GoldWord, keepWords } from '../../bench/eval/facts/treebanks.ts';
import { pick, type Random } from '../../core/random.ts';

const FILLERS: Record<string, string> = {
  N: '2 3 7 12 48 150 1,200 30,000 two three six nine eleven',
  PLACE: 'Chile Texas Manila Queensland Nepal Alberta Haiti Oregon Kerala Luzon Sardinia Dhaka',
  HAZARD: 'quake earthquake storm typhoon fire wildfire blaze flood blast landslide tornado crash',
  HARMS: 'kills injures destroys damages displaces hits strikes burns claims leaves cuts closes',
  HARM: 'kill injure destroy damage displace hit strike burn claim threaten close cancel force',
  HARMED: 'killed injured destroyed damaged displaced evacuated rescued trapped burned closed',
  THINGS: 'homes people houses flights roads schools acres residents lives buildings crews towns',
  RISES: 'rises climbs jumps soars grows increases drops falls mounts spreads',
};

/** Each word is TEXT/TAG/HEAD/RELATION, with heads counted from 1 and choices split by a bar. */
const PATTERNS = [
  'death/NN/2/compound toll/NN/3/nsubj RISES/VBZ/0/root to/IN/5/case N/CD/3/obl in/IN/7/case PLACE/NNP/3/obl',
  'PLACE/NNP/2/compound HAZARD/NN/4/compound death/NN/4/compound toll/NN/5/nsubj reaches|hits|tops|passes|nears/VBZ/0/root N/CD/5/obj',
  'toll/NN/5/nsubj from|in/IN/4/case PLACE/NNP/4/compound HAZARD/NN/1/nmod RISES/VBZ/0/root to|past/IN/7/case N/CD/5/obl',
  'PLACE/NNP/2/compound HAZARD/NN/3/nsubj HARMS/VBZ/0/root N/CD/5/nummod THINGS/NNS/3/obj',
  'HAZARD/NN/2/nsubj HARMS/VBZ/0/root N/CD/2/obj ,/,/5/punct HARMS/VBZ/2/conj N/CD/5/obj near|in/IN/8/case PLACE/NNP/5/obl',
  'strong|deadly|huge|massive/JJ/2/amod HAZARD/NN/3/nsubj hits|strikes|rocks|shakes|batters|slams|jolts|lashes|threatens/VBZ/0/root PLACE/NNP/3/obj',
  'Hurricane|Typhoon|Cyclone/NNP/2/compound Ingrid|Mona|Tomas|Nell/NNP/3/nsubj cancels|halts|delays|floods|forces|prompts/VBZ/0/root many|more/JJ/5/amod THINGS/NNS/3/obj at|in/IN/7/case PLACE/NNP/3/obl',
  'floods|fires|storms|winds|rains/NNS/2/nsubj HARM/VBP/0/root THINGS/NNS/2/obj across|in/IN/5/case PLACE/NNP/2/obl',
  'N/CD/2/nummod THINGS/NNS/3/nsubj:pass HARMED/VBN/0/root in|after/IN/6/case PLACE/NNP/6/compound HAZARD/NN/3/obl',
  'N/CD/2/nsubj dead|missing|homeless/JJ/0/root ,/,/5/punct N/CD/5/nsubj:pass HARMED/VBN/2/conj as|after/SUB/8/mark HAZARD/NN/8/nsubj hits|strikes|sweeps/VBZ/2/advcl PLACE/NNP/8/obj',
  'HAZARD/NN/2/nsubj leaves/VBZ/0/root N/CD/2/obj dead|missing|homeless/JJ/2/xcomp in/IN/6/case PLACE/NNP/2/obl',
  'crews|firefighters|rescuers/NNS/2/nsubj battle|fight|face|tackle/VBP/0/root HAZARD/NN/2/obj near/IN/5/case PLACE/NNP/2/obl',
  'PLACE/NNP/2/nsubj braces|prepares|waits|appeals/VBZ/0/root for/IN/4/case HAZARD/NN/2/obl',
  'PLACE/NNP/2/nsubj struggles|races|vows|moves/VBZ/0/root to/TO/4/mark contain|fight|stop/VB/2/xcomp HAZARD/NN/4/obj',
  'tsunami|flood|storm/NN/2/compound warning|alert|watch/NN/3/nsubj:pass issued|lifted|cancelled/VBN/0/root for/IN/5/case PLACE/NNP/3/obl',
  'governor|mayor|president/NN/2/nsubj declares|orders|issues|lifts|requests/VBZ/0/root emergency|evacuation|curfew/NN/2/obj in/IN/5/case PLACE/NNP/2/obl',
];

/** An invented news headline with its tree. The treebank has hardly any. */
export function inventHeadline(random: Random): GoldWord[] {
  return pick(PATTERNS, random)
    .split(' ')
    .map((slot) => {
      const [choices, xpos, head, relation] = slot.split('/');
      const text = pick(FILLERS[choices]?.split(' ') ?? choices.split('|'), random);
      const upos = xpos === 'SUB' ? 'SCONJ' : '';
      return { text, lemma: text, upos, xpos, head: Number(head) - 1, relation };
    });
}

/** A sentence as a headline would put it: with no articles, no "be" and no full stop. */
export function clipped(sentence: GoldWord[]): GoldWord[] {
  return keepWords(sentence, ({ lemma, upos, xpos }) => {
    const isArticle = lemma === 'a' || lemma === 'the';
    return !isArticle && !(lemma === 'be' && upos === 'AUX') && xpos !== '.';
  });
}

const capitalise = (text: string): string => text[0].toUpperCase() + text.slice(1);
const CASINGS: ((text: string, at: number) => string)[] = [
  (text, at) => (at === 0 ? capitalise(text) : text),
  (text, at) => (at === 0 ? capitalise(text) : text),
  (text) => (text.length > 3 ? capitalise(text) : text),
  (text) => capitalise(text),
  (text) => text.toLowerCase(),
];

/** A sentence in one of the ways that posts use capitals. */
export function recased(sentence: GoldWord[], random: Random): GoldWord[] {
  const casing = pick(CASINGS, random);
  return sentence.map((word, at) => ({ ...word, text: casing(word.text, at) }));
}
