/** The labels of the shipped models `type` and `source`, in a reader's words. */
export const TYPE_NAMES: Record<string, string> = {
  affected: 'People affected',
  infrastructure: 'Damage and services',
  donations: 'Donations and help',
  caution: 'Warnings and advice',
  sympathy: 'Sympathy and support',
};

export const SOURCE_NAMES: Record<string, string> = {
  eyewitness: 'Eyewitnesses',
  official: 'Authorities',
  media: 'News media',
  ngo: 'Aid organisations',
  business: 'Businesses',
  outsider: 'Other members of the public',
};

/** What a model's label is called on screen. */
export function labelName(model: string, label: string): string {
  const names = new Map([
    ['type', TYPE_NAMES],
    ['source', SOURCE_NAMES],
  ]).get(model);
  return names?.[label] ?? label;
}
