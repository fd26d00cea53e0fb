import { budgetFor } from '../../arena/clocks';
import type { SearchOptions } from '../../core/search';
import type { Side } from '../../core/sides';
import { MAX_DEPTH } from '../../engine/kernel';

/** What a `go` asks for. */
export interface Go {
  readonly limits: Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs'>;
  readonly isInfinite: boolean;
}

/** Reads the words after `go`. What makes no sense is passed over, since the caller is waiting for a move. */
export function readGo(words: readonly string[], turn: Side): Go {
  const after = (name: string): number | undefined => {
    const value = words.includes(name) ? Math.floor(Number(words[words.indexOf(name) + 1])) : NaN;
    return Number.isSafeInteger(value) ? value : undefined;
  };
  const player = turn === 'red' ? 'p1' : 'p2';
  const [depth, nodes, moveTime, clock] = ['depth', 'nodes', 'movetime', `${player}time`].map(after);
  const share =
    clock === undefined
      ? Infinity
      : budgetFor(clock, after(`${player}inc`) ?? 0, Math.max(0, after('movestogo') ?? 0) || undefined);
  const timeMs = Math.max(0, Math.min(moveTime ?? Infinity, share));
  const limits = {
    ...(depth !== undefined && { depth: Math.max(1, Math.min(depth, MAX_DEPTH)) }),
    ...(nodes !== undefined && { nodes: Math.max(1, nodes) }),
    ...(timeMs < Infinity && { timeMs }),
  };
  return words.includes('infinite') || Object.keys(limits).length === 0
    ? { limits: {}, isInfinite: true }
    : { limits, isInfinite: false };
}
