import { budgetFor } from '../../arena/clocks';
import type { SearchOptions } from '../../core/search';
import type { Side } from '../../core/sides';
import { MAX_DEPTH } from '../../engine/constants';

/** What a `go` asks for. */
export interface Go {
  readonly limits: Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs'>;
  readonly isInfinite: boolean;
  /** From `searchmoves`. */
  readonly moves?: readonly string[];
  /** From `perft`: count the lines of this depth, and do not search. */
  readonly perft?: number;
}

const WITH_NUMBER = [
  'depth',
  'nodes',
  'movetime',
  'p1time',
  'p2time',
  'p1inc',
  'p2inc',
  'movestogo',
  'perft',
];
const KEYWORDS = [...WITH_NUMBER, 'infinite', 'searchmoves'];

/** The words that `readGo` passes over, for the caller to report. */
export function strayWords(words: readonly string[]): string[] {
  const isNumber = (index: number): boolean => Number.isFinite(Number(words[index]));
  const moves = searchMovesIn(words) ?? [];
  return words.filter((word, index) =>
    WITH_NUMBER.includes(word)
      ? !isNumber(index + 1)
      : !KEYWORDS.includes(word) &&
        !moves.includes(word) &&
        !(isNumber(index) && WITH_NUMBER.includes(words[index - 1])),
  );
}

function searchMovesIn(words: readonly string[]): string[] | undefined {
  if (!words.includes('searchmoves')) return undefined;
  const rest = words.slice(words.indexOf('searchmoves') + 1);
  const end = rest.findIndex((word) => KEYWORDS.includes(word));
  return end < 0 ? rest : rest.slice(0, end);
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
  const perft = after('perft');
  const isInfinite = perft === undefined && (words.includes('infinite') || Object.keys(limits).length === 0);
  return { limits: isInfinite ? {} : limits, isInfinite, moves: searchMovesIn(words), perft };
}
