// Draws a game as text. A terminal gets colours and marks on the last move, and a pipe gets plain text.

import { inspect } from 'node:util';
import { controllerTranslator } from '../../controller/wording';
import type { AnyGame, Move } from '../../core/game';
import type { Engine } from '../engines';
import { writeLine } from '../output';
import { remainingText, statusOf } from '../../ui/status';

/** Where a game in progress is shown. */
export interface Screen {
  show(text: string): void;
  /** Shows the position, and how much longer the game can last. */
  showGame(game: AnyGame, lastMove?: Move): void;
}

/** Returns a screen that writes to `stream`. Without a stream, it shows nothing. */
export function createScreen(engine: Engine, stream?: NodeJS.WriteStream): Screen {
  if (!stream) return { show: () => undefined, showGame: () => undefined };
  return {
    show: (text) => writeLine(stream, text),
    showGame(game, lastMove) {
      const { definition } = engine;
      const remaining = remainingText(definition.remaining(game), controllerTranslator());
      const notes = definition.outcome(game) ? [] : [`${remaining}.`];
      stream.write(`${drawGame(engine, game, stream, { lastMove, notes })}\n`);
    },
  };
}

/**
 * Returns the board, the counts of captured pieces and of any pieces in hand, and the status line.
 *
 * @param stream - Where the text will be written, which decides whether it has colours and marks.
 * @param extras - The move to mark, and lines to add above the status line.
 */
export function drawGame(
  engine: Engine,
  game: AnyGame,
  stream: NodeJS.WriteStream,
  { lastMove, notes = [] }: { readonly lastMove?: Move; readonly notes?: readonly string[] } = {},
): string {
  const { definition, diagram } = engine;
  const board = stream.isTTY ? decorate(engine, game, lastMove, stream.hasColors()) : diagram(game);
  const hands = definition.hands?.(game);
  const racks = definition.racks(game);
  const inHand = hands ? `In hand: Red ${hands.red}, Blue ${hands.blue}. ` : '';
  const counts = `${inHand}Captured: by Red ${racks.red}, by Blue ${racks.blue}.`;
  return ['', board, '', counts, ...notes, `${statusOf(game.turn, definition.outcome(game))}.`].join('\n');
}

/** Matches a point of a diagram, with the character on each side of it. */
const POINT = /(.)([RB·])(.?)/g;

const COLOURS: Readonly<Record<string, string>> = {
  R: 'redBright',
  B: 'blueBright',
  '○': 'yellow',
  '×': 'yellow',
};

/**
 * Returns the diagram with the last move marked: `[R]` is the piece that moved, `○` a point that it left, and `×` a
 * captured piece. The marks are characters, so that they also show without colours.
 */
function decorate(
  { definition, diagram }: Engine,
  game: AnyGame,
  lastMove: Move | undefined,
  hasColours: boolean,
): string {
  const { path = [], captures = [] }: Partial<Move> = lastMove ?? {};
  const paint = (symbol: string): string =>
    hasColours && symbol in COLOURS ? styled(COLOURS[symbol], styled('bold', symbol)) : symbol;
  // The geometry lists the points in the order in which the diagram draws them.
  const { points } = definition.geometry(game);
  let index = 0;
  return diagram(game).replace(POINT, (_, left: string, symbol: string, right: string) => {
    const { point } = points[index++];
    if (point === path.at(-1)) return `[${paint(symbol)}]`;
    if (captures.includes(point)) return left + paint('×') + right;
    return left + paint(path.includes(point) ? '○' : symbol) + right;
  });
}

/** Does the job of `util.styleText`, which Node lacks before 20.12. */
function styled(style: string, text: string): string {
  const [on, off] = inspect.colors[style] ?? [];
  return `\x1b[${on}m${text}\x1b[${off}m`;
}
