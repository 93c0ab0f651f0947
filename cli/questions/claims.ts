import type { Command } from 'commander';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { formatPostTime } from '../../core/present/post-time.ts';
import {
  type Verdict,
  VERDICTS,
  verdictTitle,
  whySuggested,
} from '../../core/present/questions/claims.ts';
import type { ClaimHistory } from '../../core/questions/claims/history.ts';
import type { PostView } from '../../core/search/posts.ts';
import { postDocument } from '../documents.ts';
import { choiceArgument, integerFrom } from '../options.ts';
import { queryCommand } from '../search/dashed-query.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { afterChange } from './showing.ts';

interface EditOptions extends JsonOption {
  title?: string;
  query?: string;
  note?: string;
  correction?: string;
}

const register = (): Promise<typeof import('../../core/questions/claims/register.ts')> =>
  import('../../core/questions/claims/register.ts');

function describe(claim: ClaimHistory): string[] {
  const sighted = (label: string, post: PostView | null): string[] =>
    post ? [`  ${label}: ${formatPostTime(post, 'UTC')}, post ${post.id}`] : [];
  const counts = `${countOf(claim.repeating, 'post')} passing it on, ${formatNumber(claim.disputing)} disputing it`;
  return [
    `${claim.id}. ${claim.title} [${verdictTitle(claim.verdict)}] ${claim.note}`.trim(),
    `  ${claim.query}: ${claim.problem ?? counts}`,
    ...sighted('First in this archive', claim.firstSighting),
    ...sighted(
      claim.correctionIsNamed ? 'First correction' : 'First disputed',
      claim.firstCorrection,
    ),
  ];
}

const showClaims = afterChange(async (theCase, options) => {
  const { claimHistories } = await import('../../core/questions/claims/history.ts');
  const histories = await claimHistories(theCase);
  const claims = histories.map((claim) => ({
    ...claim,
    firstSighting: claim.firstSighting && postDocument(claim.firstSighting),
    firstCorrection: claim.firstCorrection && postDocument(claim.firstCorrection),
  }));
  print(options, { claims }, () =>
    claims.length > 0
      ? histories.flatMap(describe)
      : 'The register is empty. Try: afterword claims suggest CASE',
  );
});

function suggest(dir: string, options: JsonOption & { dismiss?: string }): Promise<void> {
  return withCase(dir, async (theCase, job) => {
    const { suggestClaims } = await import('../../core/questions/claims/suggest.ts');
    const { dismissSuggestion } = await import('../../core/questions/dismissed.ts');
    if (options.dismiss) await dismissSuggestion(theCase, 'claim', options.dismiss);
    print(options, { suggestions: await suggestClaims(theCase, job) }, ({ suggestions }) =>
      suggestions.length === 0
        ? 'Nothing is much copied or doubted.'
        : suggestions.map((found) => `${found.title}\n  ${found.query}: ${whySuggested(found)}`),
    );
  });
}

function edit(
  dir: string,
  id: number,
  options: EditOptions,
  verdict?: Verdict | null,
): Promise<void> {
  return showClaims(dir, options, async (theCase) => {
    const { seqOfPost } = await import('../../core/search/post-id.ts');
    const { title, query, note } = options;
    const correction = options.correction
      ? await seqOfPost(theCase, options.correction)
      : undefined;
    await (await register()).changeClaim(theCase, id, { title, query, note, verdict, correction });
  });
}

export function addClaimCommands(program: Command): void {
  const claims = program.command('claims').description('keep a register of rumours and assertions');
  const ofClaim = (name: string, description: string): Command =>
    claims
      .command(name)
      .description(description)
      .argument('<case>')
      .argument('<claim>', 'its number', integerFrom(1));
  claims
    .command('list', { isDefault: true })
    .description('list the register')
    .argument('<case>')
    .action((dir: string, options: JsonOption) => showClaims(dir, options));
  claims
    .command('suggest')
    .description('list much-copied texts, and subjects that draw "fake" or "not true"')
    .argument('<case>')
    .option('--dismiss <query>', 'stop suggesting this one')
    .action(suggest);
  queryCommand(claims, 'add')
    .description('enter a claim, with the query that finds its posts')
    .arguments('<case> <title> <query>')
    .action((dir: string, title: string, query: string, options: JsonOption) =>
      showClaims(dir, options, async (theCase) =>
        (await register()).addClaim(theCase, title, query),
      ),
    );
  ofClaim('rule', 'give your verdict on a claim')
    .addArgument(choiceArgument('<verdict>', 'none takes a verdict back', [...VERDICTS, 'none']))
    .option('--note <text>', 'your grounds')
    .action((dir: string, id: number, verdict: Verdict | 'none', options: EditOptions) =>
      edit(dir, id, options, verdict === 'none' ? null : verdict),
    );
  ofClaim('edit', 'change a claim')
    .option('--title <text>')
    .option('--query <query>')
    .option('--note <text>')
    .option('--correction <id>', 'the id of the post that first corrected it')
    .action((dir: string, id: number, options: EditOptions) => edit(dir, id, options));
  ofClaim('remove', 'take a claim out of the register').action(
    (dir: string, id: number, options: JsonOption) =>
      showClaims(dir, options, async (theCase) => (await register()).removeClaim(theCase, id)),
  );
}
