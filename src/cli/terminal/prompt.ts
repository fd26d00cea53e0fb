// The prompt of `play` and `run`, which takes a move or a command such as `hint`.

import { formatMove } from '../../board/move-text';
import { controllerTranslator } from '../../controller/wording';
import type { AnyGame, Move } from '../../core/game';
import { sideName } from '../../core/sides';
import type { Engine } from '../engines';
import { describeMove } from '../../ui/status';
import { normaliseWord } from '../command';
import { formatTable, warn } from '../output';
import { setupOf, solutionFor } from '../setup';
import { type Input, openInput } from './input';

const COMMANDS = {
  moves: 'List the legal moves.',
  hint: 'Suggest a move.',
  undo: "Take back your last move, and the bot's reply.",
  resign: 'Give up the whole match or run.',
  quit: 'Stop playing. Ctrl+C and Ctrl+D also stop.',
  help: 'Show this list.',
};

/** For each command that the rules do not allow now, the reason to tell the player. */
export type Refusals = Readonly<Partial<Record<'hint' | 'undo', string>>>;

/** What the player chose to do. */
export type Answer = { readonly ok: true; readonly move: Move } | 'undo' | 'resign' | 'quit';

/** Asks a person for moves. Its messages go to standard error. */
export interface Prompt extends Pick<Input, 'wasInterrupted' | 'close'> {
  /** Asks until the player gives an answer that is allowed. The end of the input and Ctrl+C count as `quit`. */
  ask(game: AnyGame, refusals: Refusals): Promise<Answer>;
}

/** Creates a prompt. It does not touch standard input until it is first asked. */
export function createPrompt(engine: Engine): Prompt {
  const { definition } = engine;
  let input: Input | undefined;
  return {
    async ask(game, refusals) {
      const moves = definition.legalMoves(game).map(formatMove).sort();
      if (!input) warn(`Type a move such as ${moves[0]}, "moves" to list them, or "help" for more commands.`);
      input ??= openInput();
      for (;;) {
        const line = await input.read(`${sideName(game.turn)}> `, [...moves, ...Object.keys(COMMANDS)]);
        const word = normaliseWord(line ?? 'quit');
        const refusal = word === 'hint' || word === 'undo' ? refusals[word] : undefined;
        if (refusal) warn(refusal);
        else if (word === 'quit' || word === 'resign' || word === 'undo') return word;
        else if (word === 'hint') warn(hintFor(engine, game));
        else if (word === 'moves') warn(moves.join(' '));
        else if (word === 'help' || word === '?') warn(help(moves, refusals));
        else if (word !== '') {
          const result = definition.validateMove(game, word);
          if (result.ok) return result;
          warn(result.message);
        }
      }
    },
    wasInterrupted: () => input?.wasInterrupted() ?? false,
    close: async () => input?.close(),
  };
}

function help(moves: readonly string[], refusals: Readonly<Record<string, string | undefined>>): string {
  const rows = Object.entries(COMMANDS).map(([term, text]) => ({ term, text: refusals[term] ?? text }));
  return `Type a move, or one of these commands:\n${formatTable(rows)}\nThe legal moves are:\n${moves.join(' ')}`;
}

/** Uses the solution wherever the `review` command does, so that a review never faults a hint. */
function hintFor(engine: Engine, game: AnyGame): string {
  const say = controllerTranslator();
  const move = engine.hint(game, { solution: solutionFor(setupOf(game)) });
  return `${say('hintInWords', { move: describeMove(move, say) })} Type ${formatMove(move)} to play it.`;
}
