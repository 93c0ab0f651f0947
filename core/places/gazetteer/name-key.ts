const PLAIN = /^[\x20-\x7e]*$/;

/** The form under which names match: "São Paulo", "SAO PAULO" and "#saopaulo" give `saopaulo`. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  if (PLAIN.test(lower)) return lower.replace(/[^a-z0-9]/g, '');
  return lower.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '');
}

/** Administrative words that people leave out: "Province of Leyte" is "Leyte". */
const TITLE_BEFORE =
  /^(?:the |(?:province|provincia|provincie|département|departamento|municipio|partido|città metropolitana|state|county|city|regi[oó]n|cantón|distrito) (?:of|de|di|del|du) )/i;
const TITLE_AFTER =
  /(?: (?:county|district|region|province|parish|city|municipality|department|prefecture|governorate|oblast|state|division|shire|regency)| \(.*\))$/i;
const SHORT_FORMS: Record<string, string> = {
  Saint: 'St',
  'St.': 'Saint',
  Fort: 'Ft',
  Mount: 'Mt',
};

export function shownName(name: string): string {
  return /^the /i.test(name) ? name : name.replace(TITLE_BEFORE, '');
}

export function withoutTitle(name: string): string {
  return name.replace(TITLE_BEFORE, '').replace(TITLE_AFTER, '');
}

/** The keys of the ways that people write a gazetteer's name. */
export function keysOf(name: string): string[] {
  if (!name.includes(' ')) return [nameKey(name)];
  const spellings = [
    name,
    withoutTitle(name),
    name.replace(/^(?:Saint|St\.|Fort|Mount)(?= )/, (word) => SHORT_FORMS[word]),
    name.replace('&', 'and'),
  ];
  return [...new Set(spellings)].map(nameKey);
}
