import { unwrap } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition, type Move, type Outcome } from '../core/game';
import { checkOptions } from '../core/options';
import type { Side } from '../core/sides';
import { camelCase, checkWording, speaker, type WordingOptions } from '../core/wording';
import { type Input, moveSoFar } from './input';
import { UI_WORDS } from './wording';

/** Something to sound or to animate. The `side` of a capture is the captor, whose rack the piece goes to. */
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
  /** Default `true`. Yoté has none either way. */
  readonly callOuts?: boolean;
}

const CUE_OPTIONS = { callOuts: { choices: [false, true] }, wording: {} };

type CallOut = Extract<Cue, { type: 'call-out' }>['name'];

/**
 * What happens when `move` is played in `game`, in order and one hop at a time.
 *
 * @throws the refusal that `validateMove` gives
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
  const say = speaker<string>(UI_WORDS, options.wording);
  const { move, next } = unwrap(definition.validateMove(game, request));
  const outcome = definition.outcome(next);
  const all = motionCues(move, game.turn);
  const name = definition.hasCallOuts && options.callOuts !== false && callOutFor(move, outcome);
  if (name) all.push({ type: 'call-out', name, text: say(`${camelCase(name)}CallOut`) });
  if (outcome?.reason === 'stuck') all.push({ type: 'stuck', side: next.turn });
  if (outcome) all.push({ type: 'end', outcome });
  return all;
}

/** The part of a turn's {@link cues} that falls between two of its inputs, as from one tap to the next. */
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
    // A removal has no hop.
    return index + 1 < path.length
      ? [{ type: 'hop', from: path[index], to: path[index + 1] }, capture]
      : [capture];
  });
}

function callOutFor({ captures }: Move, outcome: Outcome | null): CallOut | null {
  if (outcome?.reason === 'captured') return 'clean-sweep';
  return captures.length >= 3 ? 'triple-jump' : captures.length === 2 ? 'double-jump' : null;
}
