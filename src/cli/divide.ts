import { sum } from '../arena/statistics';
import { formatMove } from '../board/move-text';
import { unwrap } from '../core/errors';
import type { AnyGame } from '../core/game';
import { ENGINES, type GameKind } from '../games/index';

/** The lines of exactly `depth` moves, by their first move. */
export function divide(game: AnyGame, depth: number): Record<string, number> {
  const { definition, perft } = ENGINES[game.kind as GameKind];
  const counts = definition
    .legalMoves(game)
    .map((move) => [formatMove(move), perft(unwrap(definition.validateMove(game, move)).next, depth - 1)]);
  return Object.fromEntries(counts.sort());
}

/** As chess engines write it, so that two outputs can be compared line by line. */
export function formatDivision(counts: Readonly<Record<string, number>>): string {
  const rows = Object.entries(counts).map(([move, leaves]) => `${move}: ${leaves}\n`);
  return `${rows.join('')}\nNodes searched: ${sum(Object.values(counts))}`;
}
