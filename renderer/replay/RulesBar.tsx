import { Button, Group, NativeSelect, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RuleChanges } from '../../core/bursts/profile.ts';
import type { RunSummary } from '../../core/bursts/review/summary.ts';
import type { RunHeading } from '../../core/bursts/runs/store.ts';
import { countOf } from '../../core/present/format.ts';
import { type Level, LEVELS } from '../../core/present/replay/levels.ts';
import { levelRule } from '../../core/present/replay/policy.ts';
import { answer } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { PostsLink } from '../components/PostsLink.tsx';
import { Term } from '../components/Term.tsx';
import { move, replay, toRun, usePlace } from './reading.ts';
import { KeywordLevels } from './setup/KeywordLevels.tsx';
import { RuleNumber } from './setup/RuleNumber.tsx';

const LEVEL =
  'How unusual a burst must be to be notified, from green (mildly) to red (extremely). “By keyword” gives each word a level of its own.';
const VOICES =
  'Different accounts or, where the archive names none, different texts that are not retweets.';
const POSITIVE =
  "The share of an event's recent texts that the classifier must take for real reports. With few posts it must be cleared by a margin.";
const GAP = 'Alerts at most this far apart are one event, which is notified once at most.';
const SPREAD =
  "Half of an alert's geotagged posts must lie this near their middle. Leave it empty for no limit.";

/** What to do with rules that differ from the run's own. */
export function ChangedRules({ run }: { run: number }): ReactNode {
  const { rules } = usePlace();
  const keep = useAction(async () => {
    move(toRun(await answer(replay.runs.keep.$post({ json: { run, rules } }))));
  });
  if (Object.keys(rules).length === 0) return null;
  return (
    <Button.Group>
      <Button variant="default" onClick={() => move({ rules: {}, event: null })}>
        Reset the rules
      </Button>
      <Button variant="default" loading={keep.isPending} onClick={() => keep.mutate()}>
        Keep as a run
      </Button>
    </Button.Group>
  );
}

/** The notification rules, each of which answers at once, and what comes of them. */
export function RulesBar({ run, summary }: { run: RunHeading; summary: RunSummary }): ReactNode {
  const { rules } = usePlace();
  const profile = { ...run.profile, ...rules };
  const hasKeywords = profile.watch === 'keywords';
  // Another gap numbers the events anew.
  const change = (rule: RuleChanges): void =>
    move({ run: run.id, rules: { ...rules, ...rule }, event: null });
  return (
    <Paper component="section" aria-label="Notification rules" withBorder px="sm" py={8}>
      <Group gap="xs" align="end">
        <NativeSelect
          label={<Term means={LEVEL}>Level, at least</Term>}
          value={profile.level ?? (hasKeywords ? '' : 'red')}
          onChange={({ target }) => change({ level: (target.value as Level | '') || null })}
          data={[
            ...(hasKeywords ? [{ value: '', label: levelRule(null) }] : []),
            ...LEVELS.toReversed(),
          ]}
        />
        {hasKeywords && profile.level === null && (
          <KeywordLevels
            keywords={summary.profile.keywords}
            onChange={(word, level) =>
              change({ keywordLevels: { ...rules.keywordLevels, [word]: level } })
            }
          />
        )}
        <RuleNumber
          label={<Term means={VOICES}>Authors, at least</Term>}
          range={[2, 100_000]}
          value={profile.minPosts}
          onChange={(minPosts) => change({ minPosts })}
        />
        {hasKeywords && profile.classifier && (
          <RuleNumber
            label={<Term means={POSITIVE}>Judged real, at least</Term>}
            suffix="%"
            range={[0, 100]}
            step={5}
            value={Math.round(100 * profile.minPositiveShare)}
            onChange={(percent) => change({ minPositiveShare: percent / 100 })}
          />
        )}
        <RuleNumber
          label="Retweets, at most"
          suffix="%"
          range={[0, 100]}
          step={10}
          value={Math.round(100 * profile.maxRetweetShare)}
          onChange={(percent) => change({ maxRetweetShare: percent / 100 })}
        />
        {summary.isGeotagged && (
          <RuleNumber
            label={<Term means={SPREAD}>Posted within</Term>}
            suffix=" km"
            range={[1, 20_000]}
            step={50}
            value={profile.maxSpreadKm}
            onChange={(maxSpreadKm) => change({ maxSpreadKm })}
            onClear={() => change({ maxSpreadKm: null })}
          />
        )}
        <RuleNumber
          label={<Term means={GAP}>Event gap</Term>}
          suffix=" min"
          range={[10, 10_080]}
          step={10}
          value={profile.eventGapMinutes}
          onChange={(eventGapMinutes) => change({ eventGapMinutes })}
        />
        <div role="status" style={{ marginLeft: 'auto', textAlign: 'right' }}>
          <Text size="lg" fw={600}>
            {countOf(summary.notifications, 'notification')}
          </Text>
          <Text size="xs" c="dimmed">
            from <PostsLink to={summary.watched}>{countOf(summary.alerts, 'alert')}</PostsLink> in{' '}
            {countOf(summary.events, 'event')}
          </Text>
        </div>
      </Group>
    </Paper>
  );
}
