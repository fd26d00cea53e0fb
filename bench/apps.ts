// The speed of what apps and servers call around the engine: controllers, replays, stored games and records.

import { compare, type Plan, type Row } from './harness/compare';
import { type Build, CLASSIC, TALL, type Variant, YOTE } from './harness/library';
import { inChildProcess } from './harness/process';

/** Only Yoté, with its highest move limit, can last for thousands of plies. */
const LONG_YOTE: Variant = { ...YOTE, options: { moveLimit: 1000 } };

/** A usual game of each kind, and one that is ten times as long. */
const LENGTHS = [
  [TALL, 150],
  [LONG_YOTE, 100],
  [LONG_YOTE, 1000],
] as const;

const PLAN: Plan = { batches: 4, warmupMs: 200, batchMs: 100 };

export async function controllers(against?: Build): Promise<void> {
  const rows = LENGTHS.flatMap(([variant, ply]): Row[] => [
    {
      label: `${variant.name}, a move at ply ${ply}`,
      contender: (build) => inChildProcess('controllerMoves', { build, variant, ply }),
    },
    ...(['step', 'seek'] as const).map((method) => ({
      label: `${variant.name}, a replay's ${method} at ply ${ply}`,
      contender: (build: Build) => inChildProcess('replaySteps', { build, variant, ply, method }),
    })),
  ]);
  await compare({ unit: 'per second', rows, against, plan: PLAN, checkCounts: true });
}

export async function records(against?: Build): Promise<void> {
  const restores = [CLASSIC, TALL, YOTE].map((variant) => ({
    label: `${variant.name}, restoreGame`,
    contender: (build: Build) => inChildProcess('restoreGame', { build, variant }),
  }));
  const moves = LENGTHS.flatMap(([variant, plies]): Row[] => [
    ...[false, true].map((hasComments) => ({
      label: `${variant.name}, ${plies} plies, append${hasComments ? ' and addComment' : ''}`,
      contender: (build: Build) => inChildProcess('buildRecord', { build, variant, plies, hasComments }),
    })),
    {
      label: `${variant.name}, ${plies} plies, parseRecords`,
      contender: (build) => inChildProcess('parseRecords', { build, variant, plies }),
    },
  ]);
  await compare({
    unit: 'games or moves/s',
    rows: [...restores, ...moves],
    against,
    plan: PLAN,
    checkCounts: true,
  });
}
