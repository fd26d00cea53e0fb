// Both sides count the last ply without playing it, and neither keeps a hash table.

import { execFileSync } from 'node:child_process';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { perft as chessopsPerft } from 'chessops/debug';
import * as hourglass from 'hourglass-jump';
import * as yote from 'hourglass-jump/yote';
import { EnglishDraughts } from 'rapid-draughts/english';
import { buildBaseline, figure, median, race, ratio, report, type Rates } from './measure';

type DraughtsEngine = ReturnType<typeof EnglishDraughts.setup>['engine'];

function draughtsPerft(engine: DraughtsEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += draughtsPerft(next, depth - 1);
  }
  return leaves;
}

const millions = (rates: Rates): string => `${figure(median(rates) / 1e6)}M`;

export function perft(): void {
  const baseline = buildBaseline();
  const tall = (): number => hourglass.perft(hourglass.createGame({ board: 'tall' }), 9);
  const cases = [
    ['classic', 13, 0.5, () => hourglass.perft(hourglass.createGame(), 13)],
    ['tall', 9, 0.5, tall],
    ['yote', 6, 0.25, () => yote.perft(yote.createGame(), 6)],
  ] as const;
  for (const [name, depth, target, ours] of cases) {
    const expected = ours();
    const [rate, native] = race(ours, () => {
      const output = execFileSync(baseline, [name, 'perft', String(depth)], { encoding: 'utf8' });
      const { leaves, seconds } = JSON.parse(output) as { leaves: number; seconds: number };
      if (leaves !== expected) throw new Error(`The counts differ on ${name}: ${expected} and ${leaves}.`);
      return { count: leaves, ms: 1000 * seconds };
    });
    report(
      `${name}, against native code`,
      ratio(rate, native),
      '×',
      ['≥', target],
      `${millions(rate)} and ${millions(native)} leaves/s`,
    );
  }

  const peers = {
    chessops: () => chessopsPerft(Chess.default(), 4),
    'rapid-draughts': () => draughtsPerft(EnglishDraughts.setup().engine, 7),
    'chess.js': () => new ChessJs().perft(3),
  };
  const [rate, ...theirs] = race(tall, ...Object.values(peers));
  Object.keys(peers).forEach((name, index) => {
    report(
      `tall, against ${name}`,
      ratio(rate, theirs[index]),
      '×',
      ['≥', 20],
      `${millions(theirs[index])} leaves/s`,
    );
  });
}
