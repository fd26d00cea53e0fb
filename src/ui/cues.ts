// Cues: the events of a move that a front end plays as sounds and animations.

import { unwrap } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition, type Move, type Outcome } from '../core/game';
import { checkOptions } from '../core/options';
import type { Side } from '../core/sides';
import { checkWording, createTranslator, type WordingOptions } from '../core/wording';
import { type Input, moveSoFar } from './input';
import { UI_WORDS } from './wording';

/**
 * An event to animate or to play a sound for.
 *
 * - `slide`: a piece moves to an adjacent point.
 * - `hop`: a piece makes one jump. A multi-jump move has several hops.
 * - `drop`: a piece is placed from the hand, in Yoté.
 * - `capture`: the piece on `point` is captured. `side` is the capturing side. Controllers add the piece's `id`.
 * - `call-out`: a banner to show, such as "Double jump!".
 * - `stuck`: `side` has no legal move.
 * - `end`: the game is over.
 */
export type Cue<P extends string = string> =
  | { readonly type: 'slide' | 'hop'; readonly from: P; readonly to: P }
  | { readonly type: 'drop'; readonly to: P }
  | { readonly type: 'capture'; readonly point: P; readonly side: Side; readonly id?: string }
  | {
      readonly type: 'call-out';
      readonly name: 'double-jump' | 'triple-jump' | 'clean-sweep';
      readonly text: string;
    }
  | { readonly type: 'stuck'; readonly side: Side }
  | { readonly type: 'end'; readonly outcome: Outcome };

/** The options of {@link cues}. */
export interface CueOptions extends WordingOptions {
  /** Whether to include `call-out` cues. Default `true`. Yoté never has them. */
  readonly callOuts?: boolean;
}

const CUE_OPTIONS = { callOuts: { choices: [false, true] }, wording: {} };

const CALL_OUT_KEYS = {
  'double-jump': 'doubleJumpCallOut',
  'triple-jump': 'tripleJumpCallOut',
  'clean-sweep': 'cleanSweepCallOut',
} as const;

/**
 * Returns the cues for a move, in the order in which to play them.
 *
 * @param game - the game before the move
 * @param request - a move object, or move text such as `'b2-b3'`
 * @throws the error code from `validateMove` if the move is illegal, and `bad-option` for invalid options
 * @example
 * cues(hourglass, game, 'a2xc2xa4').map((cue) => cue.type); // hop, capture, hop, capture, call-out
 */
export function cues<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  request: Move | string,
  options: CueOptions = {},
): Cue<P>[] {
  checkDefinition(definition);
  checkOptions(options, CUE_OPTIONS);
  const say = createTranslator(UI_WORDS, options.wording);
  const { move, next } = unwrap(definition.validateMove(game, request));
  const outcome = definition.outcome(next);
  const all = motionCues(move, game.turn);
  const name = definition.hasCallOuts && options.callOuts !== false && callOutFor(move, outcome);
  if (name) all.push({ type: 'call-out', name, text: say(CALL_OUT_KEYS[name]) });
  if (outcome?.reason === 'stuck') all.push({ type: 'stuck', side: next.turn });
  if (outcome) all.push({ type: 'end', outcome });
  return all;
}

/**
 * Returns the {@link cues} that occur between two inputs of the same turn. Use it to animate a move tap by tap.
 *
 * @param before - the earlier input
 * @param after - the later input
 * @throws `bad-option` for invalid options
 * @example
 * const next = tap(hourglass, input, 'b3');
 * for (const cue of cuesBetween(hourglass, input, next)) animate(cue);
 */
export function cuesBetween<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  before: Input<G, P>,
  after: Input<G, P>,
  options: CueOptions = {},
): Cue<P>[] {
  checkDefinition(definition);
  checkOptions(options, CUE_OPTIONS);
  checkWording(options.wording);
  const cuesUpTo = (input: Input<G, P>): Cue<P>[] => {
    const move = moveSoFar(definition, input);
    const motion = move ? motionCues(move, input.game.turn) : [];
    return input.move
      ? [...motion, ...cues(definition, input.game, input.move, options).slice(motion.length)]
      : motion;
  };
  return cuesUpTo(after).slice(cuesUpTo(before).length);
}

function motionCues<P extends string>({ kind, path, captures }: Move<P>, side: Side): Cue<P>[] {
  if (kind === 'drop') return [{ type: 'drop', to: path[0] }];
  if (kind === 'slide') return [{ type: 'slide', from: path[0], to: path[1] }];
  return captures.flatMap((point, index): Cue<P>[] => {
    const capture = { type: 'capture', point, side } as const;
    // Captures beyond the last hop are Yoté's removals, which involve no movement.
    return index + 1 < path.length
      ? [{ type: 'hop', from: path[index], to: path[index + 1] }, capture]
      : [capture];
  });
}

function callOutFor({ captures }: Move, outcome: Outcome | null): keyof typeof CALL_OUT_KEYS | null {
  if (outcome?.reason === 'captured') return 'clean-sweep';
  if (captures.length >= 3) return 'triple-jump';
  return captures.length === 2 ? 'double-jump' : null;
}
