/** The English of the rule sheet. A name in braces stands for a figure of the set-up. */
export const DEFAULT_WORDING = {
  goalHeading: 'Goal',
  turnHeading: 'Your turn',
  endHeading: 'The end of a game',

  hourglassGoal:
    "Each side has {pieces} pieces. Capture all of your rival's, or leave your rival with no move.",
  slide: 'Slide a piece along a line to the empty point next to it, in any direction.',
  jump: 'Or jump over a rival piece to the empty point right behind it, and capture it. The same piece may jump on.',
  mayJump: 'You need not jump, and you may stop a chain early.',
  mustJump: 'If you can jump you must, and you must go on while you can. Any finished chain will do.',
  safeCentre: 'A piece on the neck, the centre point, cannot be jumped.',
  standOff:
    'After {slides} slides in a row, by both sides together, the game is a stand-off and nobody wins.',
  matchHeading: 'The match',
  singleGame: 'One win decides the match.',
  bestOfThree: 'The first to win two games wins the match. The loser of a game starts the next.',
  replay: 'A stand-off is played again, and the other side starts.',
  tournament: 'This is a tournament game, with no hints.',
  online: 'Each turn has a timer. If it runs out, or you stay disconnected, you lose the match.',
  hints: 'On your turn, a hint shows the best move for {seconds} seconds. It costs {coins} coins.',
  callOutsHeading: 'Call-outs',
  callOuts: 'Double jumps, triple jumps and a clean sweep earn a sticker. They do not change the game.',
  warningHeading: 'Warning',
  classicSafeCentre: '{message}',

  yoteGoal: "Each side has {pieces} pieces, which start in hand. Capture all of your rival's.",
  dropOrStep:
    'Drop a piece from your hand on any empty square, or step a piece one square up, down, left or right.',
  yoteJump:
    'Or jump over a rival piece next to yours to the empty square beyond. You capture it, and then remove one ' +
    'more rival piece from anywhere on the board. Pieces in hand are safe. You need not jump.',
  moveLimit:
    'Once both have played move {moveLimit}, the side with more pieces, on the board and in hand, wins. Equal totals are a draw.',
  yoteStuck: 'Before that, a side with no move loses.',
};

/** Texts to use in place of those of {@link DEFAULT_WORDING}. Any that are left out stay in English. */
export type Wording = Partial<Readonly<typeof DEFAULT_WORDING>>;
