// Messages for the player: translates refusals, and explains why a tap or a drag had no effect.

import { type ErrorCode, fail, quote, type Refusal, type RefusalDetails, refuse } from '../core/errors';
import {
  type AnyGame,
  checkDefinition,
  type GameDefinition,
  gameOver,
  type Move,
  notYourTurn,
} from '../core/game';
import { otherSide, type Side } from '../core/sides';
import { createTranslator, fill, type Phrases, type Say, type TextValues } from '../core/wording';
import { matchingMoves, type Input, moveSoFar, pickUp, tap, targetsOf } from './input';
import { nameOf } from './status';
import { type MESSAGE_WORDS, UI_WORDS, type UiKey } from './wording';

type MessageKey = keyof typeof MESSAGE_WORDS;

/** The wording key of each error code, and of each code of a rule warning. */
const MESSAGE_KEYS: Readonly<Record<ErrorCode | 'classic-safe-centre', MessageKey>> = {
  malformed: 'malformedMessage',
  'game-over': 'gameOverMessage',
  'not-your-piece': 'notYourPieceMessage',
  'empty-hand': 'emptyHandMessage',
  'no-line': 'noLineMessage',
  occupied: 'occupiedMessage',
  'nothing-to-jump': 'nothingToJumpMessage',
  'safe-centre': 'safeCentreMessage',
  'must-jump': 'mustJumpMessage',
  'unfinished-chain': 'unfinishedChainMessage',
  'removal-required': 'removalRequiredMessage',
  'bad-removal': 'badRemovalMessage',
  'bad-position': 'badPositionMessage',
  'bad-option': 'badOptionMessage',
  'bad-record': 'badRecordMessage',
  'bad-data': 'badDataMessage',
  'too-large': 'tooLargeMessage',
  'not-your-turn': 'notYourTurnMessage',
  'wrong-status': 'wrongStatusMessage',
  'wrong-ply': 'wrongPlyMessage',
  'no-undo': 'noUndoMessage',
  'no-hints': 'noHintsMessage',
  'too-few-coins': 'tooFewCoinsMessage',
  'worker-ended': 'workerEndedMessage',
  'classic-safe-centre': 'classicSafeCentreMessage',
};

/**
 * Returns the message of a refusal, a rule warning or an `EngineError`, translated for the player.
 *
 * @param wording - a translation, such as `fr`. If it is omitted or has no text for this refusal, the original English
 *   `message` is returned.
 * @throws `bad-data` if `refusal` has no `code`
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
  const say = createTranslator(UI_WORDS, wording);
  const phrase = wording?.[messageKey(code, details)];
  if (!phrase) return message;
  const causeText = cause && translateCause(cause, wording, say);
  // The cause of an illegal move is a further sentence of advice. Any other cause fills `{message}`.
  const isAdvice = code === 'malformed' || code === 'no-line';
  const values = {
    message: (!isAdvice && causeText) || message,
    point: points[0],
    to: points[1],
    side: side && nameOf(side, say),
    count,
  };
  const text = fill(
    phrase,
    Object.fromEntries(Object.entries(values).filter(([, name]) => name !== undefined)) as TextValues,
  );
  // A refusal that an app built or stored without its details would leave a placeholder unfilled.
  if (!text || /\{(point|to|side|count)\}/.test(text)) return message;
  return isAdvice && causeText ? `${text} ${causeText}` : text;
}

/** Returns a refusal's wording key. `no-line` and `bad-removal` each cover several cases, which the details tell apart. */
function messageKey(code: string, { points, side, count }: RefusalDetails): MessageKey {
  if (code === 'no-line' && points?.length === 1) return 'blockedMessage';
  if (code === 'bad-removal' && side) return 'stopFirstMessage';
  if (code === 'bad-removal' && count !== undefined) return 'removalRequiredMessage';
  return MESSAGE_KEYS[code as ErrorCode];
}

/** Translates the cause of a refusal, or returns an empty string if `wording` lacks that phrase. */
function translateCause(
  [key, values = {}]: Required<RefusalDetails>['cause'],
  wording: Phrases,
  say: Say<UiKey>,
): string {
  const { option, side } = values;
  return fill(wording[key satisfies MessageKey], {
    ...values,
    // A table of the labels' keys would put every game's options into each app, so this key follows from the name.
    option: fill(wording[`${option}Label`], {}) || option,
    side: nameOf(side as Side, say),
  });
}

/**
 * Returns the reason why tapping `point` would have no effect, or `null` if the tap would be accepted. Pass the refusal
 * to {@link explain} to translate it.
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

  // Work out which move the player was attempting, and let the rules say what is wrong with it.
  const refusalFor = (
    kind: Move['kind'],
    path: readonly string[],
    captures?: readonly string[],
  ): Refusal | null => moveRefusal(definition, game, { kind, path, captures });
  const side = definition.pieces(game).find((piece) => piece.point === point)?.side;
  const partialMove = moveSoFar(definition, input);
  if (partialMove) {
    if (isRemoving(definition, input)) {
      return refusalFor('jump', partialMove.path, [...partialMove.captures, point]);
    }
    const stopping = refusalFor('jump', taps);
    if (
      stopping?.code === 'removal-required' &&
      side === otherSide(game.turn) &&
      !partialMove.captures.includes(point as P)
    ) {
      return refuse('bad-removal', 'Stop the chain first, and then choose what to remove.', {
        side: game.turn,
      });
    }
    return stopping?.code === 'unfinished-chain' ? stopping : refusalFor('jump', [...taps, point]);
  }
  // The player's own piece cannot be selected: either another piece must jump, or this one is blocked.
  if (side === game.turn) {
    const slides = definition.geometry(game).points.map((to) => refusalFor('slide', [point, to.point]));
    const blocked = refuse('no-line', `The piece on ${point} cannot move.`, { points: [point] });
    return slides.find((refusal) => refusal?.code === 'must-jump') ?? blocked;
  }
  if (taps.length === 0) {
    return !side && definition.hands ? refusalFor('drop', [point]) : refusalFor('slide', [point, point]);
  }
  return stepRefusal(definition, game, taps[0], point);
}

/**
 * Returns the reason why dragging a piece from `from` to `to` is not one legal slide or hop, or `null` if it is. It must
 * be the player's turn.
 */
export function dragRefusal(
  definition: GameDefinition,
  input: Input,
  from: string,
  to: string,
): Refusal | null {
  const { game, taps } = input;
  const mark = targetsOf(definition, pickUp(input, from)).get(to);
  const partialMove = moveSoFar(definition, input);
  if (!partialMove) return mark ? null : stepRefusal(definition, game, from, to);
  if (isRemoving(definition, input)) return moveRefusal(definition, game, partialMove);
  const jumper = taps[taps.length - 1];
  if (from === jumper) {
    return mark ? null : moveRefusal(definition, game, { kind: 'jump', path: [...taps, to] });
  }
  const refusal = stepRefusal(definition, game, from, from);
  if (refusal?.code !== 'no-line') return refusal;
  return refuse('no-line', `The piece on ${from} cannot move. Finish the turn with the piece on ${jumper}.`, {
    points: [from],
    cause: ['otherPieceCause', { point: jumper }],
  });
}

/** Whether the jumps of an unfinished turn are over, so that only Yoté's removals are left to choose. */
function isRemoving<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): boolean {
  return matchingMoves(definition, input).every(({ path }) => path.length <= input.taps.length);
}

/** Returns the refusal of the jump if `to` is a jump away from `from`, and otherwise the refusal of the slide. */
function stepRefusal<G extends AnyGame>(
  definition: GameDefinition<G>,
  game: G,
  from: string,
  to: string,
): Refusal | null {
  const slide = moveRefusal(definition, game, { kind: 'slide', path: [from, to] });
  const jump = moveRefusal(definition, game, { kind: 'jump', path: [from, to] });
  return slide?.code === 'no-line' && jump?.code !== 'no-line' ? jump : slide;
}

function moveRefusal<G extends AnyGame>(
  definition: GameDefinition<G>,
  game: G,
  move: Partial<Move>,
): Refusal | null {
  const result = definition.validateMove(game, move);
  return result.ok ? null : result;
}
