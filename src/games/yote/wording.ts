/** The English text of Yoté's rule sheet and options. */
export const YOTE_WORDS = {
  yoteGoal: "Each side has {pieces} pieces, which start off the board, in hand. Capture all of your rival's.",
  dropOrStep:
    'Drop a piece from your hand on any empty square, or step a piece one square up, down, left or right.',
  yoteJump:
    'Or jump over a rival piece next to yours to the empty square beyond. You capture it, and then remove one ' +
    'more rival piece from anywhere on the board. Pieces in hand are safe. You need not jump.',
  moveLimit:
    'Once both have played move {moveLimit}, the side with more pieces, on the board and in hand, wins. Equal totals are a draw.',
  // "Before that", here and in `countWhenStuck`, means before the move limit.
  yoteStuck: 'Before that, a side with no move loses.',
  multiJump:
    'The piece that jumped may jump again, in any direction, and may stop after any hop. Then remove one rival piece for each hop.',
  threePieceDraw: 'As soon as each side has three pieces or fewer, the game is a draw.',
  countWhenStuck: 'Before that, if a side has no move, the side with more pieces wins.',
  yoteReplay: 'A drawn game is played again, and the other side starts.',
  yoteTitle: 'Yoté',
  yoteNotation:
    'A drop is written `@c3`, a step `c3-c4`, and a jump `c3xe3/a1`, where `a1` is the second piece that is removed. ' +
    'The run is a solo series of games, against each level of the bot in turn.',
  // The placeholders are percentages: the range of the starter's score, and of drawn games, across the rule sets.
  yoteBalance:
    'Moving first hardly matters: the starter scores from {leastStarter} to {mostStarter}. Draws make up from ' +
    '{leastDrawn} to {mostDrawn} of games, and are most common with a short move limit.',
  // Column titles in the table of the bot's levels.
  mostDepthColumn: 'Turns it looks ahead, at most',
  nodesColumn: 'Positions searched per move, at most',
  runLimitColumn: 'Move limit in the run',
  moveLimitLabel: 'Move limit',
  moveLimitEffect: 'After this many moves each, the side with more pieces wins.',
  multiJumpLabel: 'Multiple jumps',
  multiJumpEffect: 'A piece may jump several times in one turn. Each jump also removes one more rival piece.',
  threePieceDrawLabel: 'Three-piece draw',
  threePieceDrawEffect: 'Nobody wins once each side has three pieces or fewer.',
  countWhenStuckLabel: 'Count when stuck',
  countWhenStuckEffect: 'When a side has no move, the side with more pieces wins, and equal totals draw.',
  traditionalLabel: 'Traditional',
  traditionalEffect:
    'Turns on all three traditional rules: Multiple jumps, Three-piece draw and Count when stuck.',
  yoteStarterEffect: 'Who moves first.',
};

/** The messages shown when a game of the run (the solo mode, in run.ts) ends. */
export const RUN_WORDS = {
  levelCleared: '{result} Level {level} cleared!',
  runOver: '{result} The run is over, with a score of {score}.',
  runGivenUp: 'You gave up. The run is over, with a score of {score}.',
};
