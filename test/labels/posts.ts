import { pick, seededRandom } from '../../core/random.ts';

const FILLER = `today honestly friends morning again still maybe really tonight folks apparently
  finally somehow lately indeed anyway meanwhile nearby earlier please neighbours listen`.split(
  /\s+/,
);

export const STORIES = {
  water: 'families urgently need drinking water blankets tents Harlow camp',
  bridge: 'Kestrel bridge collapsed highway closed engineers inspecting cracks',
  football: 'Rovers striker scored brilliant goal stadium crowd cheering',
  baking: 'baked lemon cake recipe oven icing delicious kitchen',
};
export type Story = keyof typeof STORIES;

/** Differently worded posts on each story, interleaved. Post `i` tells story `i % 4`. */
export function storyPosts(each: number, seed = 1) {
  const random = seededRandom(seed);
  const stories = Object.keys(STORIES) as Story[];
  return Array.from({ length: each * stories.length }, (_, index) => {
    const story = stories[index % stories.length];
    const words = STORIES[story].split(' ').filter((_, at) => at < 3 || random() < 0.7);
    const text = [pick(FILLER, random), ...words, pick(FILLER, random), `n${index}`].join(' ');
    return { text, story };
  });
}

export const NEEDS = {
  name: 'needs',
  question: '',
  labels: [
    { name: 'need', criteria: '' },
    { name: 'other', criteria: '' },
  ],
};
