import type { Side } from './sides';

/** Why something was refused. Codes are stable; the wording of messages is not. */
export type ErrorCode =
  // A move, in the order in which they are checked.
  | 'malformed'
  | 'game-over'
  | 'not-your-piece'
  | 'empty-hand'
  | 'no-line'
  | 'occupied'
  | 'nothing-to-jump'
  | 'safe-centre'
  | 'must-jump'
  | 'unfinished-chain'
  | 'removal-required'
  | 'bad-removal'
  // Other input.
  | 'bad-position'
  | 'bad-option'
  | 'bad-record'
  | 'bad-data'
  | 'too-large'
  // A request at the wrong moment, or one that the match's rules leave out.
  | 'not-your-turn'
  | 'wrong-status'
  | 'wrong-ply'
  | 'no-undo'
  | 'no-hints'
  | 'too-few-coins'
  // A bot's worker crashed or was closed.
  | 'worker-ended';

/** What a refusal's message names, for a translation or to light up the board. */
export interface RefusalDetails {
  /** In the order of the message. */
  readonly points?: readonly string[];
  readonly side?: Side;
  /** How many removals are due, or what a hint costs. */
  readonly count?: number;
  /** What is wrong with an option or a position, for `explain`: the stem of a key of the wording, and its values. */
  readonly cause?: readonly [string, Readonly<Record<string, string | number>>?];
}

/** The answer to a request that was turned down. */
export interface Refusal {
  readonly ok: false;
  readonly code: ErrorCode;
  readonly message: string;
  /** Absent where the message names nothing of the game. */
  readonly details?: RefusalDetails;
}

/** What a function returns where refusal is ordinary. Everywhere else an {@link EngineError} is thrown. */
export type Result<T> = ({ readonly ok: true } & T) | Refusal;

/** What this package throws for a refusal. Recognise it with {@link isEngineError}. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  declare readonly code: ErrorCode;
  declare readonly details?: RefusalDetails;

  constructor(code: ErrorCode, message: string, details?: RefusalDetails) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Unlike `instanceof`, this holds even when an app has loaded both the ESM and the CJS build. */
export function isEngineError(value: unknown): value is EngineError {
  return isObject(value) && value.name === 'EngineError' && typeof value.code === 'string';
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function refuse(code: ErrorCode, message: string, details?: RefusalDetails): Refusal {
  return details ? { ok: false, code, message, details } : { ok: false, code, message };
}

export function fail(code: ErrorCode, message: string, details?: RefusalDetails): never {
  throw new EngineError(code, message, details);
}

/** Turns a refusal into a throw. */
export function unwrap<T>(result: Result<T>): T {
  return result.ok ? result : fail(result.code, result.message, result.details);
}

/** Turns a throw of ours into a refusal. Any other error is a bug, and goes on up. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (isEngineError(error)) return refuse(error.code, error.message);
    throw error;
  }
}

/** Catches the slip of passing a match for a game, or one game for the other. It is no check of outside data. */
export function checkKind(value: { readonly kind: string }, kind: string): void {
  if (value?.kind !== kind) fail('bad-data', `Expected kind "${kind}", not ${quote(value?.kind ?? value)}.`);
}

/** What someone else's code threw, in words. */
export function messageOf(error: unknown): string {
  if (isObject(error) && typeof error.message === 'string') return error.message;
  return typeof error === 'string' ? error : `it threw ${quote(error)}.`;
}

const MAX_ECHO = 24;

/** Shows a caller's value in a message: short, with control characters escaped, and without running its code. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_ECHO ? `${value.slice(0, MAX_ECHO)}…` : value);
  }
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value !== 'object' ? `a ${typeof value}` : Array.isArray(value) ? 'a list' : 'an object';
}

/** Adds a place to whatever `work` refuses. */
export function atPlace<T>(place: string, work: () => T): T {
  const result = attempt(() => ({ value: work() }));
  return result.ok ? result.value : fail(result.code, `${place}: ${result.message}`);
}
