// Why a tap does nothing, and any refusal in the player's language.

import { fail, quote, type Refusal, type RefusalDetails, refuse } from '../core/errors';
import {
  type AnyGame,
  checkDefinition,
  type GameDefinition,
  gameOver,
  type Move,
  notYourTurn,
} from '../core/game';
import { otherSide } from '../core/sides';
import { camelCase, type Phrases, type Say, speaker, type TextValues } from '../core/wording';
import { fittingMoves, type Input, moveSoFar, tap } from './input';
import { UI_WORDS } from './wording';

/**
 * The message of a refusal, a warning or an `EngineError`, in the language of `wording`.
 *
 * @example
 * const result = validateMove(game, text);
 * if (!result.ok) show(explain(result, fr));
 */
export function explain(
  refusal: { readonly code: string; readonly message: string; readonly details?: RefusalDetails },
  wording?: Phrases,
): string {
  if (typeof refusal?.code !== 'string') fail('bad-data', `Expected a refusal, not ${quote(refusal)}.`);
  const { code, message, details = {} } = refusal;
  const { points = [], side, count, cause } = details;
  const key = `${camelCase(caseOf(code, details))}Message`;
  const say = speaker<string>(UI_WORDS, wording);
  if (!wording?.[key]) return message;
  const names = {
    message: (cause && wording[`${cause[0]}Cause`] && causeOf(cause, wording, say)) || message,
    point: points[0],
    to: points[1],
    side: side && say(`${side}Name`),
    count,
  };
  const text = say(
    key,
    Object.fromEntries(Object.entries(names).filter(([, name]) => name !== undefined)) as TextValues,
  );
  // The refusals of `receive` come without their details.
  return /\{(point|to|side|count)\}/.test(text) ? message : text;
}

/** Two of the codes have several meanings, which need different words. The details tell them apart. */
function caseOf(code: string, { points, side, count }: RefusalDetails): string {
  if (code === 'no-line' && points?.length === 1) return 'blocked';
  if (code !== 'bad-removal') return code;
  return side ? 'stop-first' : count === undefined ? code : 'removal-required';
}

/** What is wrong with an option or a position, with an option under the label that a player sees. */
function causeOf(
  [cause, values = {}]: Required<RefusalDetails>['cause'],
  wording: Phrases,
  say: Say,
): string {
  const { option, side } = values;
  return say(`${cause}Cause`, {
    ...values,
    option: wording[`${option}Label`] ? say(`${option}Label`) : option,
    side: say(`${side}Name`),
  });
}

/**
 * Why a tap on `point` would do nothing, or `null` if it would do something.
 *
 * @example
 * const refusal = tapRefusal(hourglass, input, 'a2'); // must-jump: "… the piece on c1 can capture."
 */
export function tapRefusal<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  point: string,
): Refusal | null {
  checkDefinition(definition);
  const { game, record, sides, taps } = input;
  if (tap(definition, input, point) !== input) return null;
  if (record.result !== '*') return gameOver();
  if (input.move) return refuse('not-your-turn', 'The turn is complete.');
  if (!sides.includes(game.turn)) return notYourTurn(game.turn);

  const ask = (kind: Move['kind'], path: readonly string[], captures?: readonly string[]): Refusal | null => {
    const result = definition.validateMove(game, { kind, path, captures });
    return result.ok ? null : result;
  };
  const side = definition.pieces(game).find((piece) => piece.point === point)?.side;
  const sofar = moveSoFar(definition, input);
  if (sofar) {
    const isRemoving = fittingMoves(definition, input).every(({ path }) => path.length <= taps.length);
    if (isRemoving) return ask('jump', sofar.path, [...sofar.captures, point]);
    const stopping = ask('jump', taps);
    if (
      stopping?.code === 'removal-required' &&
      side === otherSide(game.turn) &&
      !sofar.captures.includes(point as P)
    ) {
      return refuse('bad-removal', 'Stop the chain first, and then choose what to remove.', {
        side: game.turn,
      });
    }
    return stopping?.code === 'unfinished-chain' ? stopping : ask('jump', [...taps, point]);
  }
  if (side === game.turn) {
    const slides = definition.geometry(game).points.map((to) => ask('slide', [point, to.point]));
    const blocked = refuse('no-line', `The piece on ${point} cannot move.`, { points: [point] });
    return slides.find((refusal) => refusal?.code === 'must-jump') ?? blocked;
  }
  if (taps.length === 0) {
    return !side && definition.hands ? ask('drop', [point]) : ask('slide', [point, point]);
  }
  const [slide, jump] = [ask('slide', [taps[0], point]), ask('jump', [taps[0], point])];
  return slide?.code === 'no-line' && jump?.code !== 'no-line' ? jump : slide;
}
