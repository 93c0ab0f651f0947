/** Digits in groups, as in +63 (2) 911-1406 or 0535/611039. */
const DIGIT_GROUPS = /(?<!\d[.,:]?)(?:\+ ?|\((?=\d+\)))?\d(?:(?:\) ?|[ ./–-]| ?\(| - )?\d){6,}/g;
/** As in 1-800-RED-CROSS. */
const SPELLED = /\b1[-. ]?8\d\d[-. ](?:[A-Z\d][-. ]?){6,9}[A-Z\d]\b/g;

/** Numbers that are something else, and so are no part of a phone number beside them. */
const OTHER_NUMBERS = new RegExp(
  [
    // Dates and times.
    String.raw`(?:19|20)\d\d([./-])[01]?\d\1[0-3]?\d`,
    String.raw`[0-3]?\d([./-])[0-3]?\d\2(?:19|20)\d\d`,
    String.raw`[0-2]?\d:[0-5]\d`,
    String.raw`(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d`,
    // Decimals, and amounts that are grouped or round.
    String.raw`[1-9]?\d\.\d+`,
    String.raw`\d{1,3}\.\d\d?`,
    String.raw`[1-9]\d{0,2}(?:,\d{3})+`,
    String.raw`[1-9]\d{0,2}([ .]?)\d{2}0\3(?:000\3)?000`,
    // Post ids, and the seeds that methods state.
    String.raw`\d{15,20}`,
    String.raw`(?<=seed )\d+`,
  ]
    .map((pattern) => String.raw`(?<!\d|\d[.-])${pattern}(?!\d|[.-]\d)`)
    .join('|'),
  'g',
);

/** Where a text has seven or more digits that could be dialled. */
export function findPhones(text: string): { start: number; end: number }[] {
  if (text.search(DIGIT_GROUPS) < 0 && text.search(SPELLED) < 0) return [];
  const rest = text.replace(OTHER_NUMBERS, (number) => '#'.repeat(number.length));
  return [...rest.matchAll(DIGIT_GROUPS), ...text.matchAll(SPELLED)].map(({ 0: phone, index }) => ({
    start: index,
    end: index + phone.length,
  }));
}
