import type { Player } from '../../arena/play';

/** A player with the upkeep that a thread or a process needs. */
export interface Contestant {
  readonly play: Player;
  /** Rejects with `bad-option` if it could never play, as when its file is missing. */
  prepare?(): Promise<void>;
  newGame?(): void;
  close?(): Promise<void>;
}

/** What outside players are held to. */
export interface Limits {
  /** For one move. A player that takes longer has hung. */
  readonly timeoutMs: number;
  /** What a UGI engine is given for each move, as `time:MS`, `depth:N` or `nodes:N`. */
  readonly ugiLimit: string;
}

export function tooSlow(ms: number): Error {
  return new Error(`Timed out: no answer within ${ms} ms.`);
}
