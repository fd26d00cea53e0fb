import { removalsOf } from '../board/move-text';
import type { GameDefinition } from '../core/game';
import { camelCase, type Say } from '../core/wording';
import { fittingMoves, type Input, stopChain } from './input';

/** What the player is to do now. */
export interface Prompt {
  /**
   * Before the first tap: `pick` a piece, `drop` one, either of those, or `must-capture`. Then `land` the piece
   * that is held. In a chain, `go-on`, `go-on-or-stop` or `remove`. With no turn to make, `wait` or `over`.
   */
  readonly kind:
    | 'pick'
    | 'drop'
    | 'pick-or-drop'
    | 'must-capture'
    | 'land'
    | 'go-on'
    | 'go-on-or-stop'
    | 'remove'
    | 'wait'
    | 'over';
  readonly text: string;
}

/** The prompt in a game that goes on. `side` is the name of the side to move. */
export function promptFor(definition: GameDefinition, input: Input, side: string, say: Say): Prompt {
  const [kind, count = 0] = taskOf(definition, input);
  return { kind, text: say(`${camelCase(kind)}Prompt`, { side, count }) };
}

function taskOf(definition: GameDefinition, input: Input): [Prompt['kind'], removals?: number] {
  const moves = fittingMoves(definition, input);
  const taps = input.taps.length;
  if (moves.length === 0) return ['wait'];
  if (taps === 0) {
    if (moves.every(({ kind }) => kind === 'jump')) return ['must-capture'];
    if (moves.every(({ kind }) => kind === 'drop')) return ['drop'];
    return [moves.some(({ kind }) => kind === 'drop') ? 'pick-or-drop' : 'pick'];
  }
  if (taps === 1) return ['land'];
  if (moves.some(({ path }) => path.length > taps)) {
    return [stopChain(definition, input) === input ? 'go-on' : 'go-on-or-stop'];
  }
  return ['remove', moves[0].path.length + removalsOf(moves[0]).length - taps];
}
