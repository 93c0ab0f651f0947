import { type Reader, sql } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { loadModel } from '../../learning/store/models.ts';
import { type Profile, profileNamed, shippedProfiles } from '../profile.ts';

type Classifier = NonNullable<Profile['classifier']>;

/** What a new replay can be set up with. */
export interface Choices {
  profiles: Profile[];
  /** The profile of the case's hazard. */
  suggested: Profile;
  classifiers: Classifier[];
}

const SHIPPED_CLASSIFIERS: Classifier[] = [
  { model: 'fire', label: 'real' },
  { model: 'literal', label: 'real' },
  { model: 'informative', label: 'informative' },
];

export async function replayChoices(reader: Reader): Promise<Choices> {
  const classifiers = [...SHIPPED_CLASSIFIERS];
  for (const { name } of await reader.all<{ name: string }>(
    sql`SELECT name FROM models ORDER BY name`,
  )) {
    const { labels } = await loadModel(reader, name);
    classifiers.push(...labels.map((label) => ({ model: name, label })));
  }
  const suggested = profileNamed((await hazardOf(reader)).profile);
  return { profiles: shippedProfiles(), suggested, classifiers };
}
