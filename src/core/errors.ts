// The two ways to report bad input, a returned `Refusal` and a thrown `EngineError`, and helpers for both.

import type { Side } from './sides';

/**
 * Identifies why a call was refused. Codes are stable across releases, but messages may be reworded.
 *
 * An illegal move gets the first of these that applies:
 *
 * - `malformed`: the value is not a move, or names a point that is not on the board.
 * - `game-over`: the game has already ended.
 * - `not-your-piece`: the side to move has no piece on the starting point.
 * - `empty-hand`: there is no piece in hand to drop (Yoté).
 * - `no-line`: the points are not one slide or one hop apart along a line.
 * - `occupied`: the destination is not empty.
 * - `nothing-to-jump`: there is no opposing piece to jump over.
 * - `safe-centre`: `safeCentre` protects the jumped piece.
 * - `must-jump`: `mustJump` is on and a capture is available.
 * - `unfinished-chain`: `mustJump` is on and the piece can jump again.
 * - `removal-required`: the jump names too few extra pieces to remove (Yoté).
 * - `bad-removal`: the jump removes too many pieces, or names a square with no opposing piece (Yoté).
 */
export type ErrorCode =
  // Illegal moves, in the order in which they are checked.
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
  // Other invalid input.
  | 'bad-position'
  | 'bad-option'
  | 'bad-record'
  | 'bad-data'
  | 'too-large'
  // A request that comes at the wrong time, or that the match's rules don't allow.
  | 'not-your-turn'
  | 'wrong-status'
  | 'wrong-ply'
  | 'no-undo'
  | 'no-hints'
  | 'too-few-coins'
  // A bot's worker crashed or was closed.
  | 'worker-ended';

/** The wording keys of the phrases that say what is wrong with an option, a position or a move. */
type CauseKey =
  | 'choiceCause'
  | 'rangeCause'
  | 'positionCause'
  | 'presetCause'
  | 'formCause'
  | 'signCause'
  | 'rowsCause'
  | 'widthCause'
  | 'piecesCause'
  | 'noPiecesCause'
  | 'counterCause'
  | 'finishedCause'
  | 'spellingCause'
  | 'otherPieceCause';

/** The values mentioned in a refusal's message. Use them to translate the message or to highlight points. */
export interface RefusalDetails {
  /** The points that the message mentions, in the same order. */
  readonly points?: readonly string[];
  /** The side that the message mentions. */
  readonly side?: Side;
  /** The number of removals required, or the price of a hint. */
  readonly count?: number;
  /**
   * What is wrong with an option, a position or a move, in the form that `explain` translates: a wording key, and
   * the values of that phrase's placeholders.
   */
  readonly cause?: readonly [CauseKey, Readonly<Record<string, string | number>>?];
}

/** The failure case of a {@link Result}: why the input or request was rejected. */
export interface Refusal {
  readonly ok: false;
  /** The reason, as a stable code for programs. */
  readonly code: ErrorCode;
  /** The reason, in English. */
  readonly message: string;
  /** The values that the message mentions, if there are any. */
  readonly details?: RefusalDetails;
}

/**
 * The return type of functions that validate input, such as `validateMove` and `restoreGame`. Check `ok` to tell
 * success from a {@link Refusal}. Other functions throw an {@link EngineError} on bad input.
 */
export type Result<T> = ({ readonly ok: true } & T) | Refusal;

/** The error that this package throws for bad input. Detect it with {@link isEngineError}, and then read `code`. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  /** The reason, as a stable code for programs. */
  declare readonly code: ErrorCode;
  /** The values that the message mentions, if there are any. */
  declare readonly details?: RefusalDetails;

  constructor(code: ErrorCode, message: string, details?: RefusalDetails) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/**
 * Returns whether a value is an {@link EngineError}. Unlike `instanceof`, this also works when an app has loaded both
 * the ESM and the CommonJS build.
 *
 * @example
 * try {
 *   play(createGame(), 'a1-a2');
 * } catch (error) {
 *   if (isEngineError(error)) console.log(error.code); // 'occupied'
 * }
 */
export function isEngineError(value: unknown): value is EngineError {
  return isObject(value) && value.name === 'EngineError' && typeof value.code === 'string';
}

/** Whether `value` is an object other than `null` or an array. */
export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns a failed result, for functions that report bad input without throwing. */
export function refuse(code: ErrorCode, message: string, details?: RefusalDetails): Refusal {
  return details ? { ok: false, code, message, details } : { ok: false, code, message };
}

/** Throws an `EngineError`. */
export function fail(code: ErrorCode, message: string, details?: RefusalDetails): never {
  throw new EngineError(code, message, details);
}

/** Returns a successful result, or throws a refusal as an `EngineError`. */
export function unwrap<T>(result: Result<T>): T {
  return result.ok ? result : fail(result.code, result.message, result.details);
}

/** Runs `work`, and returns any `EngineError` that it throws as a refusal. Other errors are bugs, and are rethrown. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (isEngineError(error)) return refuse(error.code, error.message);
    throw error;
  }
}

/**
 * Throws `bad-data` if `value.kind` is wrong. This catches mistakes such as passing a match instead of a game. It does
 * not validate untrusted data: the `restore…` functions do that.
 */
export function checkKind(value: { readonly kind: string }, kind: string): void {
  if (value?.kind !== kind) fail('bad-data', `Expected kind "${kind}", not ${quote(value?.kind ?? value)}.`);
}

/** Returns a message for any value thrown by user code, which need not be an `Error`. */
export function messageOf(error: unknown): string {
  if (isObject(error) && typeof error.message === 'string') return error.message;
  return typeof error === 'string' ? error : `it threw ${quote(error)}.`;
}

/** The maximum number of characters of a caller's string to repeat in a message. */
const MAX_ECHO = 24;

/**
 * Formats an untrusted value for an error message. Strings are shortened and escaped. Objects are described only by
 * type, so that their `toString` never runs.
 */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_ECHO ? `${value.slice(0, MAX_ECHO)}…` : value);
  }
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** Runs `work`, and prefixes the message of any `EngineError` that it throws with `place`, such as a line number. */
export function atPlace<T>(place: string, work: () => T): T {
  const result = attempt(() => ({ value: work() }));
  return result.ok ? result.value : fail(result.code, `${place}: ${result.message}`);
}
