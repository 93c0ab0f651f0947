import { countOf, formatDuration, formatNumber } from '../../present/format.ts';
import { LEVEL_CHANCES } from '../../present/replay/levels.ts';
import { describeRules } from '../../present/replay/policy.ts';
import { WINDOWS } from '../detector/timeline.ts';
import type { Run } from '../runs/store.ts';
import { TERMS_ALLOWED_FOR } from '../watch/watch-everything.ts';

function oneIn(chance: number): string {
  return `1 in ${formatNumber(Number((1 / chance).toPrecision(2)))}`;
}

function watched({ profile: { watch, keywords, classifier } }: Run): string {
  if (watch === 'everything') {
    return `Every word and pair of words was watched, with each level's chance divided by ${formatNumber(TERMS_ALLOWED_FOR)}. Bursts that share their posts form one incident.`;
  }
  const model = classifier
    ? `The classifier is the model ${classifier.model}, label ${classifier.label}.`
    : '';
  if (watch === 'classified')
    return `The posts classified positive were watched as one term. ${model}`;
  return `Keywords: ${keywords.map(({ word, level }) => `${word} (${level})`).join(', ')}. ${model}`.trim();
}

export function methodsOf(run: Run): string[] {
  const { id, profile, background, outages } = run;
  const setup = [
    `Replay ${id}, profile ${profile.name}.`,
    watched(run),
    background && `Shares were compared with the background file ${background.name}.`,
    profile.region && 'Only posts from the profile’s region were replayed.',
    outages.length > 0 && `It left out ${countOf(outages.length, 'declared outage')}.`,
    `${describeRules(profile)}.`,
    `Alerts at most ${profile.eventGapMinutes} minutes apart are one event, which is notified once at most.`,
  ];
  return [
    `Replays follow Power, Robinson and Ratcliffe (2013). Distinct voices in windows of ${WINDOWS.map(formatDuration).join(', ')} are compared with the seven days before, by share and by volume, using earlier posts only. ` +
      `Levels are negative binomial tail chances, from ${oneIn(LEVEL_CHANCES.green)} (green) to ${oneIn(LEVEL_CHANCES.red)} (red).`,
    setup.filter(Boolean).join(' '),
  ];
}
