import { eld } from 'eld/extrasmall';

/** Names, tags and links say little of the language around them. */
const NOT_PROSE = /\bRT\b|https?:\S*|[@#][\p{L}\p{N}_]+/gu;

/** The ISO 639-1 code of each text's language, or `und` where the detector is unsure. */
export function detectLanguages(texts: string[]): string[] {
  return texts.map((text) => {
    const found = eld.detect(text.replace(NOT_PROSE, ' '));
    return found.isReliable() ? found.language : 'und';
  });
}
