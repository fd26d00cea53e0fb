/** The English text of Hourglass Jump's rule sheet and options. */
export const HOURGLASS_WORDS = {
  hourglassGoal:
    "Each side has {pieces} pieces. Capture all of your rival's, or leave your rival with no move.",
  slide: 'Slide a piece along a line to the empty point next to it, in any direction.',
  jump:
    'Or jump over a rival piece to the empty point right behind it, and capture it. The same piece may then jump ' +
    'again, which makes a chain.',
  mayJump: 'You need not jump, and you may stop a chain early.',
  mustJump: 'If you can jump you must, and you must go on while you can. Any finished chain will do.',
  safeCentre: 'A piece on the neck, the centre point, cannot be jumped.',
  standOff:
    'After {slides} slides in a row, by both sides together, the game is a stand-off and nobody wins.',
  replay: 'A stand-off is played again, and the other side starts.',
  tournament: 'This is a tournament game, with no hints. A finished move cannot be taken back.',
  callOutsHeading: 'Call-outs',
  callOuts: 'Double jumps, triple jumps and a clean sweep earn a banner. They do not change the game.',
  warningHeading: 'Warning',
  classicSafeCentre: '{message}',
  hourglassTitle: 'Hourglass Jump',
  hourglassNotation:
    'A slide is written `b2-b3`, and a chain of jumps `a2xc2xa4`. The narrow point in the middle is the neck.',
  hourglassBalance:
    'The advantage of moving first depends on the board and the options. The starter scores from {leastStarter} ' +
    'to {mostStarter}, and up to {mostDrawn} of games end in a stand-off.',
  hourglassPerfect:
    'With perfect play, a game on the Tall board is a stand-off, with or without Safe centre. Either player can ' +
    'keep all nine pieces by sliding within their own four rows. A stand-off is replayed, so a player who only ' +
    'defends can make a match go on for ever. The Tall board is unsolved when Must jump is on.',
  depthColumn: 'Turns it looks ahead',
  randomColumn: 'Moves played at random',
  boardLabel: 'Pieces each',
  boardEffect: 'Chooses the board: Classic, or the larger Tall board, which has more pieces.',
  classicBoard: 'Classic',
  tallBoard: 'Tall',
  classicChoice: '{pieces} (Classic)',
  tallChoice: '{pieces} (Tall)',
  mustJumpLabel: 'Must jump',
  mustJumpEffect: 'A player who can capture must do so, and must keep jumping while the piece can.',
  safeCentreLabel: 'Safe centre',
  safeCentreEffect: 'A piece on the neck, the centre point, cannot be jumped.',
  callOutsLabel: 'Call-outs',
  callOutsEffect:
    'Shows a banner for a double jump, a triple jump or the capture of the last piece. The rules do not change.',
  tournamentLabel: 'Tournament',
  tournamentEffect:
    'One game on the Classic board, with Must jump and Safe centre off, and no hints or undo.',
  easyChoice: 'Easy',
  normalChoice: 'Normal',
  hardChoice: 'Hard',
};
