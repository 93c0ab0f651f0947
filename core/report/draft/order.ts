/** The order of a report. A section's id is one of these, or starts with one and a hyphen. */
const ORDER = [
  'summary',
  'coverage',
  'timeline',
  'periods',
  'first-reports',
  'alerts',
  'types',
  'needs',
  'infobox',
  'map',
  'threads',
  'topics',
  'claims',
  'officials',
  'repeated',
  'amplified',
  'other',
  'starred',
  'pin',
];

export function isOfKind(id: string, kind: string): boolean {
  return id === kind || id.startsWith(`${kind}-`);
}

function placeOf(id: string): number {
  const place = ORDER.findIndex((kind) => isOfKind(id, kind));
  return place < 0 ? ORDER.indexOf('other') : place;
}

/** In the analyst's order. A section that is new to it follows the one that it usually follows. */
export function inOrder<Item extends { id: string }>(items: Item[], chosen: string[] = []): Item[] {
  const usual = items.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
  const ordered = chosen.flatMap((id) => usual.find((item) => item.id === id) ?? []);
  usual.forEach((item, index) => {
    if (!ordered.includes(item)) ordered.splice(ordered.indexOf(usual[index - 1]) + 1, 0, item);
  });
  return ordered;
}
