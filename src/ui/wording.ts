// The English text of the user interface: labels, status lines, prompts, moves and refusals.

import { oneOrMany } from '../core/wording';

/** The default English texts of the `ui` entry point. */
export const UI_WORDS = {
  redName: 'Red',
  blueName: 'Blue',

  pointLabel: '{point}, {holds}',
  markedPointLabel: '{point}, {holds}, {mark}',
  emptyPoint: 'empty',
  redPiece: 'red piece',
  bluePiece: 'blue piece',
  movableMark: 'can move',
  selectedMark: 'selected',
  slideMark: 'move here',
  jumpMark: 'jump here',
  dropMark: 'drop here',
  removeMark: 'remove it',

  toMove: '{side} to move',
  declaredWin: '{winner} wins',
  declaredDraw: 'Nobody wins',
  capturedWin: '{winner} wins: {side} has no pieces left',
  stuckWin: '{winner} wins: {side} is stuck',
  stuckLeaderWin: '{winner} wins: stuck, but with more pieces',
  stuckDraw: 'A draw: equal pieces with {side} stuck',
  limitWin: '{winner} wins: more pieces at the move limit',
  limitDraw: 'A draw: equal pieces at the move limit',
  standOffDraw: 'Stand-off: nobody wins',

  pickPrompt: '{side}: pick a piece.',
  dropPrompt: '{side}: drop a piece on an empty square.',
  pickOrDropPrompt: '{side}: drop a piece, or pick one to move.',
  mustCapturePrompt: '{side}: a jump is due.',
  onlyJumpPrompt: '{side}: no slide is possible, so jump.',
  landPrompt: '{side}: choose where it goes.',
  goOnPrompt: '{side}: the chain must go on.',
  goOnOrStopPrompt: '{side}: jump again, or stop here.',
  removePrompt: /* @__PURE__ */ oneOrMany(
    '{side}: remove a rival piece.',
    '{side}: remove {count} rival pieces.',
  ),
  waitPrompt: 'Waiting for {side}.',
  overPrompt: '{status}.',
  overBySlidesPrompt: '{status}, after too many slides with no capture.',
  overByPiecesPrompt: '{status}, with too few pieces left.',

  slidesLeft: /* @__PURE__ */ oneOrMany('1 slide to a stand-off', '{count} slides to a stand-off'),
  movesLeft: /* @__PURE__ */ oneOrMany('Last move', '{count} moves left'),

  doubleJumpCallOut: 'Double jump!',
  tripleJumpCallOut: 'Triple jump!',
  cleanSweepCallOut: 'Clean sweep!',

  pictureTitle: '{game}: {position}',
  pictureWithMoveTitle: '{game}: {position}, with {move}',
  handsCaption: '{status}. In hand: {redName} {red}, {blueName} {blue}',
};

/** A key of `UI_WORDS`. */
export type UiKey = keyof typeof UI_WORDS;

/** The texts that describe moves, for controllers and replays. */
export const MOVE_WORDS = {
  dropAnnouncement: '{side} drops a piece on {to}.',
  slideAnnouncement: '{side} moves from {from} to {to}.',
  jumpAnnouncement: /* @__PURE__ */ oneOrMany(
    '{side} jumps from {from} to {to}, and captures the piece on {captures}.',
    '{side} jumps from {from} to {to}, and captures {count} pieces, on {captures}.',
  ),
  undoDropAnnouncement: "{side}'s drop on {to} was taken back.",
  undoMoveAnnouncement: "{side}'s move from {from} to {to} was taken back.",
  undoStepAnnouncement: 'The last step of this turn was taken back.',
  redoStepAnnouncement: 'The step was played again.',
  seekAnnouncement: 'Move {ply} of {plies}. {move}',
  seekStartAnnouncement: 'Start of the game.',
  dropMove: 'drop a piece on {to}',
  slideMove: 'move from {from} to {to}',
  jumpMove: 'jump from {from} to {to}, capturing on {captures}',
  andRemove: '{jump}, and remove {captures}',
  thenTo: '{route}, then to {to}',
  andLast: '{list} and {last}',
};

/** A key of `UI_WORDS` or `MOVE_WORDS`. */
export type MoveKey = UiKey | keyof typeof MOVE_WORDS;

/**
 * The source text for translating each refusal and warning. In English, `explain` returns the refusal's own `message`
 * instead, so it never imports this table and the table stays out of a front end's bundle.
 */
export const MESSAGE_WORDS = {
  malformedMessage: 'That cannot be read as a move.',
  gameOverMessage: 'The game is over.',
  notYourPieceMessage: "It is {side}'s turn, and {point} holds no piece of theirs.",
  emptyHandMessage: '{side} has no piece in hand to drop on {point}.',
  noLineMessage: 'A piece cannot go from {point} to {to} in that way.',
  blockedMessage: 'The piece on {point} cannot move.',
  occupiedMessage: '{point} is occupied, so no piece can land there.',
  nothingToJumpMessage: 'There is no rival piece on {point} to jump over.',
  safeCentreMessage: 'Safe centre is on: the piece on {point} cannot be jumped.',
  mustJumpMessage: 'Must jump is on, and the piece on {point} can capture.',
  unfinishedChainMessage: 'Must jump is on, and the chain can go on from {point}.',
  removalRequiredMessage: /* @__PURE__ */ oneOrMany(
    'After the jump, remove one more rival piece.',
    'After the jump, remove {count} more rival pieces.',
  ),
  badRemovalMessage: 'After the jump there is no rival piece on {point} to remove.',
  stopFirstMessage: 'Stop the chain first, and then choose what to remove.',
  // These causes are sentences of advice that follow `malformedMessage`, `noLineMessage` or `blockedMessage`.
  spellingCause: 'Did you mean {move}?',
  otherPieceCause: 'Finish the turn with the piece on {point}.',
  badPositionMessage: 'That position cannot be played. {message}',
  badOptionMessage: 'Those options cannot be played. {message}',
  // These causes fill the `{message}` placeholder of `badPositionMessage` and `badOptionMessage`.
  choiceCause: '“{option}” cannot have that value.',
  rangeCause: '“{option}” must be a whole number from {least} to {most}.',
  positionCause: '“{option}” does not agree with the start position.',
  presetCause: '“{option}” cannot be chosen in this kind of match.',
  formCause: 'It must be rows, then r or b for the side to move, and then the counters.',
  signCause: '{sign} is not a piece: use r, b or a dot.',
  rowsCause: 'No board has {count} rows.',
  widthCause: 'Row {rank} has a length of {count}, and needs {due}.',
  piecesCause: '{side} has more than {most} pieces.',
  noPiecesCause: '{side} has just moved, yet has no pieces.',
  counterCause: 'The last counter is past the end of the game.',
  finishedCause: 'The game is already over there.',

  badRecordMessage: 'That record cannot be read. {message}',
  badDataMessage: 'That saved game cannot be opened. {message}',
  tooLargeMessage: 'That is too large. {message}',
  notYourTurnMessage: 'It is not your turn.',
  wrongStatusMessage: 'That cannot be done now.',
  wrongPlyMessage: 'The game has moved on since that move was made.',
  noUndoMessage: 'Moves cannot be taken back in this match.',
  noHintsMessage: 'There are no hints in this match.',
  tooFewCoinsMessage: 'A hint costs {count} coins, and you have too few.',
  workerEndedMessage: 'The bot has stopped.',
  classicSafeCentreMessage:
    'On the Classic board, Safe centre ends the game in one move: the starter slides onto the neck and the ' +
    'rival is stuck. Play on the Tall board instead.',
};
