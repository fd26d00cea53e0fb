// A program written against the release, commit 92e2705. Every later release must compile and run it, so never
// edit it to make it pass. Each switch covers a whole union, and stops compiling if the union gains a member.

import assert from 'node:assert/strict';
import { MessageChannel } from 'node:worker_threads';
import { createGame, formatMove, hourglass, legalMoves, outcome, play, validateMove } from 'hourglass-jump';
import type { ErrorCode, Game, GameDefinition, Move, Outcome, Point } from 'hourglass-jump';
import { elo, formatReport, runArena, sprt } from 'hourglass-jump/arena';
import type { ArenaGame, Player, Report } from 'hourglass-jump/arena';
import * as bot from 'hourglass-jump/bot';
import * as matches from 'hourglass-jump/match';
import { DEFAULT_WORDING, describeRules, optionCatalogue } from 'hourglass-jump/options';
import type { GameKind, OptionEntry, Wording } from 'hourglass-jump/options';
import { addComment, append, createRecord, formatRecord, parseRecords } from 'hourglass-jump/record';
import type { GameRecord, RecordResult } from 'hourglass-jump/record';
import { createRoom, receive, restoreRoom } from 'hourglass-jump/referee';
import type { Room, RoomEnding, Ruling, ServerMessage } from 'hourglass-jump/referee';
import { probe, solveClassic, type Probe, type Solution } from 'hourglass-jump/solver';
import { createInput, cues, tap, view, type Cue, type Input, type Mark } from 'hourglass-jump/ui';
import { connectBot, serveBot, type Bot, type RemoteBot } from 'hourglass-jump/worker';
import * as yote from 'hourglass-jump/yote';
import * as yoteBot from 'hourglass-jump/yote/bot';
import { createRun, playRun, rivalMove, rivalTurn } from 'hourglass-jump/yote/run';

function blame(code: ErrorCode): string {
  switch (code) {
    case 'malformed':
    case 'game-over':
    case 'not-your-piece':
    case 'empty-hand':
    case 'no-line':
    case 'occupied':
    case 'nothing-to-jump':
    case 'safe-centre':
    case 'must-jump':
    case 'unfinished-chain':
    case 'removal-required':
    case 'bad-removal':
      return 'move';
    case 'bad-position':
    case 'bad-option':
    case 'bad-record':
    case 'bad-data':
    case 'too-large':
      return 'input';
    case 'not-your-turn':
    case 'wrong-status':
    case 'wrong-ply':
    case 'no-undo':
    case 'no-hints':
    case 'too-few-coins':
    case 'worker-ended':
      return 'moment';
  }
}

function isByCounter(reason: Outcome['reason']): boolean {
  switch (reason) {
    case 'captured':
    case 'stuck':
      return false;
    case 'stand-off':
    case 'move-limit':
      return true;
  }
}

function isTarget(mark: Mark): boolean {
  switch (mark) {
    case 'movable':
    case 'selected':
      return false;
    case 'slide':
    case 'jump':
    case 'drop':
    case 'remove':
      return true;
  }
}

function soundOf(cue: Cue): string {
  switch (cue.type) {
    case 'slide':
    case 'hop':
    case 'drop':
      return cue.to;
    case 'capture':
      return cue.point;
    case 'call-out':
      return { 'double-jump': '2', 'triple-jump': '3', 'clean-sweep': 'all' }[cue.name];
    case 'stuck':
      return cue.side;
    case 'end':
      return cue.outcome.reason;
  }
}

function isOnBoard(ending: RoomEnding): boolean {
  switch (ending) {
    case 'match':
      return true;
    case 'resigned':
    case 'timeout':
    case 'dropped':
    case 'abandoned':
      return false;
  }
}

function summary(message: ServerMessage): string {
  switch (message.type) {
    case 'state':
      return `${message.match.game.board} ${message.phase}`;
    case 'accepted':
      return `accepted ${message.ply}`;
    case 'refused':
      return blame(message.code);
  }
}

// A table by key covers a union as a switch does.
const PHASES: Record<Room['phase'], number> = { waiting: 0, countdown: 1, playing: 2, over: 3 };
const POINTS: Record<RecordResult, number> = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5, '*': NaN };
const WORTH: Record<Probe['result'], number> = { win: 1, draw: 0, loss: -1 };
const TITLES: Record<GameKind, string> = { hourglass: 'Hourglass Jump', yote: 'Yoté' };
const PLACES: Record<OptionEntry['unavailable'][number], string> = { tournament: 't', createGame: 'g' };
const NO_ENDINGS: Report['endings'] = { captured: 0, stuck: 0, 'stand-off': 0, 'move-limit': 0, forfeit: 0 };
const isForfeit = ({ reason }: ArenaGame): boolean => reason === 'forfeit' || !(reason in NO_ENDINGS);

// The rules, with functions used as callbacks.
const opened: Game = ['b2-b3', 'b4xb2'].reduce(play, createGame());
const refused = validateMove(opened, 'a1-a2');
assert.equal(!refused.ok && blame(refused.code), 'move');
assert.equal(
  isByCounter(outcome(play(createGame({ safeCentre: true }), 'b2-b3'))?.reason ?? 'stand-off'),
  false,
);
assert.deepEqual(cues(hourglass, opened, 'b1xb3').map(soundOf), ['b3', 'b2']);

// Values that are built by hand, and stored as they always were.
const start: yote.Game = {
  kind: 'yote',
  version: 1,
  moveLimit: 60,
  turn: 'red',
  redBits: 0,
  blueBits: 0,
  redHand: 12,
  blueHand: 12,
  movesMade: 0,
};
assert.equal(JSON.stringify(yote.createGame()), JSON.stringify(start));
const record: GameRecord<yote.Game, yote.Point> = {
  kind: 'record',
  version: 1,
  start,
  moves: [],
  tags: { MultiJump: 'sometimes' },
  comments: [],
  result: '*',
};
assert.deepEqual(createRecord(yote.yote, start, record.tags), record);
const noted = ['one', 'two'].reduce(addComment, append(yote.yote, record, '@c3'));
assert.deepEqual(noted.comments[1], { ply: 1, text: 'two' });
assert.deepEqual([...parseRecords(yote.yote, formatRecord(yote.yote, noted))], [{ ok: true, record: noted }]);
assert.ok(Number.isNaN(POINTS[noted.result]));
const idle: Input<yote.Game, yote.Point> = { record, game: start, sides: ['red'], taps: [], move: null };
assert.deepEqual(createInput(yote.yote, record, { sides: ['red'] }), idle);
assert.ok(view(yote.yote, idle).points.every(({ mark }) => mark && isTarget(mark)));
assert.equal(tap(yote.yote, idle, 'c3').move?.kind, 'drop');

// A definition of one's own, with only the members that the release asks for.
const mine: GameDefinition<Game, Point> = {
  kind: 'hourglass',
  name: 'Mine',
  ruleOptions: {},
  hasCallOuts: false,
  createGame: () => createGame(),
  restoreGame: hourglass.restoreGame,
  legalMoves,
  validateMove,
  outcome,
  formatPosition: hourglass.formatPosition,
  geometry: hourglass.geometry,
  pieces: hourglass.pieces,
  racks: hourglass.racks,
};

// Matches, runs and rooms.
const match: matches.Match = matches.createMatch({ opponent: { level: 'easy' }, starter: 'blue', seed: 1 });
const settings: matches.MatchSettings = match.options;
const turn: ReturnType<typeof matches.botTurn> = { level: 'easy', seed: matches.botTurn(match)?.seed ?? 0 };
const allOptions: Required<bot.BotOptions> = turn;
assert.deepEqual(matches.botMove(match), bot.chooseMove(match.game, allOptions));
assert.deepEqual(matches.createMatch(settings), match);
assert.equal(matches.currentRecord(['b4-b3'].reduce(matches.playMatch, match)).start.board, 'classic');
const run = playRun(createRun({ seed: 1 }), '@c3');
assert.deepEqual(rivalMove(run), yoteBot.chooseMove(run.game, rivalTurn(run) ?? {}));

let room: Room = createRoom({ match: { ...matches.TOURNAMENT, starter: 'red' } });
for (const side of ['red', 'blue'] as const) {
  room = receive(room, { type: 'join', side, connection: side }, 0).room;
}
const data = { type: 'move', ply: 0, move: 'b2-b3' };
const ruling: Ruling = receive(room, { type: 'message', side: 'red', data }, 4000);
assert.deepEqual(
  ruling.messages.map(({ data }) => summary(data)),
  ['accepted 0', 'classic playing', 'classic playing'],
);
room = receive(ruling.room, { type: 'tick' }, 1e6).room;
assert.deepEqual([PHASES[room.phase], room.ending && isOnBoard(room.ending)], [3, false]);
assert.deepEqual(restoreRoom(JSON.parse(JSON.stringify(room))), { ok: true, room });

// The arena. A player hands its context on as it is, and `hint` is a player too.
const ending = '.../b.././.r./rr. r 30';
const passedOn: Player<Game> = (game, context) => bot.chooseMove(game, context);
const players = { passedOn, hint: bot.hint, direct: bot.chooseMove };
const onGame = (game: ArenaGame) => assert.ok(!isForfeit(game));
const report = await runArena(hourglass, { players, games: 2, rules: { position: ending }, onGame });
assert.match(formatReport(report), /passedOn/);
const first: Player<Game> = (game) => formatMove(legalMoves(game)[0]);
assert.equal((await runArena(mine, { players: { first, passedOn }, games: 2, onGame })).games, 2);
assert.ok(await passedOn(opened, { seed: 1, signal: new AbortController().signal }));
assert.equal(elo({ wins: 136, draws: 111, losses: 96 }).elo.toFixed(1), '40.7');
assert.equal(sprt({ pairs: [5, 20, 90, 90, 60], elo0: 0, elo1: 10 }).verdict, 'h1');
assert.equal([createGame({ position: ending })].map(bot.hint).length, 1);

// Workers: a bot of one's own, and a mock of the remote end.
const plainBot: Bot = { chooseMove: (game) => legalMoves(game as Game)[0] };
const mock: RemoteBot<typeof bot> = {
  chooseMove: async (game) => legalMoves(game)[0],
  search: async (game) => bot.search(game, { depth: 1 }),
  hint: async (game) => legalMoves(game)[0],
  close: () => undefined,
};
const { port1, port2 } = new MessageChannel();
serveBot(plainBot, port1);
const remote: RemoteBot = connectBot(() => ({
  postMessage: (message) => port2.postMessage(message),
  on: (type, listener) => port2.on(type, listener),
  terminate: () => port2.close(),
}));
const answer: Move = await remote.chooseMove(opened);
assert.deepEqual(answer, await mock.chooseMove(opened));
remote.close();

// The solver.
const { mustJump, safeCentre, values }: Solution = solveClassic({ mustJump: true });
assert.equal(WORTH[probe({ mustJump, safeCentre, values }, createGame({ mustJump: true })).result], 1);

// A settings screen that passes on every default, and a whole translation.
for (const { game, key, default: value, unavailable } of optionCatalogue) {
  assert.ok(TITLES[game] && unavailable.every((place) => PLACES[place]));
  if (value !== null) (game === 'yote' ? yote.createGame : matches.createMatch)({ [key]: value });
}
const translation: typeof DEFAULT_WORDING = {
  goalHeading: '§',
  turnHeading: '§',
  endHeading: '§',
  hourglassGoal: '§',
  slide: '§',
  jump: '§',
  mayJump: '§',
  mustJump: '§',
  safeCentre: '§',
  standOff: '§',
  matchHeading: '§',
  singleGame: '§',
  bestOfThree: '§',
  replay: '§',
  tournament: '§',
  online: '§',
  hints: '§',
  callOutsHeading: '§',
  callOuts: '§',
  warningHeading: '§',
  classicSafeCentre: '§',
  yoteGoal: '§',
  dropOrStep: '§',
  yoteJump: '§',
  moveLimit: '§',
  yoteStuck: '§',
};
const wording: Wording = translation;
assert.deepEqual(Object.keys(DEFAULT_WORDING).sort(), Object.keys(translation).sort());
for (const game of ['hourglass', 'yote'] as const) {
  assert.match(
    describeRules(game, {}, wording)
      .map(({ heading, text }) => heading + text)
      .join(' '),
    /^[§ ]+$/,
  );
}

console.log('The release still holds.');
