import type { Mover } from '../../arena/player';

/** A player with the upkeep that a process needs. */
export interface Contestant {
  readonly play: Mover;
  /** Rejects if it could never play, as when its file is missing. */
  prepare?(): Promise<void>;
  /** Starts it again too, if it was ended after a fault. */
  newGame?(): Promise<void>;
  close?(): Promise<void>;
}

/** What players are given, and held to. */
export interface Limits {
  /** For one move, beyond any time that it was given. A player that takes longer has hung. */
  readonly timeoutMs: number;
  /** What a UGI engine is given for each move, as `time:MS`, `depth:N` or `nodes:N`. Empty under a time control alone. */
  readonly ugiLimit: string;
  /** The pieces in the endgame tables of the searching players. */
  readonly endgames?: number;
}

export function tooSlow(ms: number): string {
  return `Timed out: no answer within ${ms} ms.`;
}
