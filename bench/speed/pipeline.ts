import { formatNumber } from '../../core/present/format.ts';
import { withScratch } from '../eval/suite.ts';
import { csvArchive, labelledPosts } from './inputs.ts';
import {
  afterword,
  type Cost,
  measure,
  median,
  printHeading,
  printRow,
  typical,
} from './measure.ts';
import type { BenchSettings } from './settings.ts';

interface PeerResult {
  seconds: Record<'read' | 'stem' | 'bursts', number>;
}

function runPeer({ python, peer }: BenchSettings, archive: string, labelled: string): Cost {
  // These would hold NumPy to older, slower kernels.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return measure([python, peer, 'review', archive, labelled], env);
}

function peerReplaySeconds({ stdout }: Cost): number {
  const { read, stem, bursts } = (JSON.parse(stdout) as PeerResult).seconds;
  return read + stem + bursts;
}

/** Import, replay and classify as whole processes, in turns with the pandas pipeline. */
export async function benchPipeline(settings: BenchSettings): Promise<void> {
  const [archive, labelled] = [await csvArchive(settings), await labelledPosts(settings.data)];
  const peer: Cost[] = [];
  const ours: Cost[][] = [];
  for (let round = 0; round < settings.rounds; round++) {
    peer.push(runPeer(settings, archive, labelled));
    await withScratch((dir) => {
      ours.push([
        afterword('import', dir, archive),
        afterword('replay', dir, '--profile', 'any'),
        afterword('classify', dir, '--model', 'informative'),
      ]);
    });
  }

  const steps = [0, 1, 2].map((step) => typical(ours.map((round) => round[step])));
  const total = typical(
    ours.map((round) => ({
      seconds: round.reduce((sum, { seconds }) => sum + seconds, 0),
      megabytes: Math.max(...round.map(({ megabytes }) => megabytes)),
    })),
  );
  const theirs = typical(peer);
  const theirReplay = median(peer.map(peerReplaySeconds));
  printHeading(
    `${formatNumber(settings.posts)} posts`,
    'Work',
    'Seconds',
    'Peak MB',
    'Times as fast',
  );
  printRow('`import`', steps[0].seconds, steps[0].megabytes, '');
  printRow(
    '`replay --profile any`',
    steps[1].seconds,
    steps[1].megabytes,
    theirReplay / steps[1].seconds,
  );
  printRow('`classify --model informative`', steps[2].seconds, steps[2].megabytes, '');
  printRow('All three', total.seconds, total.megabytes, theirs.seconds / total.seconds);
  printRow('The peer', theirs.seconds, theirs.megabytes, '');
  printRow("The peer's read, stem and burst stages", theirReplay, '', '');
}
