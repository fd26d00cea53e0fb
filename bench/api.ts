// The public functions, beside those of npm's engines for other games.

import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeUci, parseUci } from 'chessops/util';
import * as hourglass from 'hourglass-jump';
import * as yote from 'hourglass-jump/yote';
import { EnglishDraughts } from 'rapid-draughts/english';
import { dice, figure, median, race, ratio, report, type Work } from './measure';
import { randomPositions, type Rules } from './positions';

const SAMPLES = 2000;
const PLIES = 20_000;

const CASES: readonly (readonly [string, Rules, object])[] = [
  ['classic', hourglass, {}],
  ['tall', hourglass, { board: 'tall' }],
  ['yote', yote, {}],
];

function validating(definition: Rules, rules: object): Work {
  const requests = randomPositions(definition, rules, SAMPLES).map(({ game, move }) => ({
    position: definition.formatPosition(game),
    move: hourglass.formatMove(move),
  }));
  const received = JSON.parse(JSON.stringify(requests)) as typeof requests;
  return () =>
    received.filter(
      ({ position, move }) => definition.validateMove(definition.createGame({ position }), move).ok,
    ).length;
}

function validatingChess(): Work {
  const roll = dice();
  let chess = Chess.default();
  const requests: { position: string; move: string }[] = [];
  while (requests.length < SAMPLES) {
    if (chess.isEnd() || chess.fullmoves > 40) chess = Chess.default();
    const moves = [...chess.allDests()].flatMap(([from, targets]) =>
      [...targets].map((to) => ({ from, to })),
    );
    const move = moves[roll(moves.length)];
    // This leaves out promotions, which need a piece named.
    if (!chess.isLegal(move) || (chess.board.pawn.has(move.from) && (move.to < 8 || move.to > 55))) {
      chess = Chess.default();
      continue;
    }
    requests.push({ position: makeFen(chess.toSetup()), move: makeUci(move) });
    chess.play(move);
  }
  const received = JSON.parse(JSON.stringify(requests)) as typeof requests;
  return () =>
    received.filter((request) => {
      const position = Chess.fromSetup(parseFen(request.position).unwrap()).unwrap();
      const move = parseUci(request.move);
      if (!move || !position.isLegal(move)) return false;
      position.play(move);
      return true;
    }).length;
}

function randomGames(definition: Rules, rules: object): Work {
  return () => {
    const roll = dice();
    let game = definition.createGame(rules);
    for (let ply = 0; ply < PLIES; ply++) {
      if (definition.outcome(game)) game = definition.createGame(rules);
      const moves = definition.legalMoves(game);
      const result = definition.validateMove(game, moves[roll(moves.length)]);
      if (result.ok) game = result.next;
    }
    return PLIES;
  };
}

/** By default all its games share one history, which would grow by gigabytes and slow it down. */
function newDraughts(): ReturnType<typeof EnglishDraughts.setup> {
  return EnglishDraughts.setup(undefined, { moves: [], boards: [] });
}

function randomDraughts(): number {
  const roll = dice();
  let game = newDraughts();
  for (let ply = 0; ply < PLIES; ply++) {
    if (game.status !== 'playing') game = newDraughts();
    const { moves } = game;
    game.move(moves[roll(moves.length)]);
  }
  return PLIES;
}

export function api(): void {
  const compare = (task: string, ours: typeof validating, peer: Work): void => {
    const [theirs, ...rates] = race(peer, ...CASES.map(([, definition, rules]) => ours(definition, rules)));
    CASES.forEach(([name], index) => {
      const detail = `${figure(median(rates[index]))} and ${figure(median(theirs))} a second`;
      report(`${name}: ${task}`, ratio(rates[index], theirs), '×', ['≥', 10], detail);
    });
  };
  compare('parse, validate, play, to chessops', validating, validatingChess());
  compare('random games, to rapid-draughts', randomGames, randomDraughts);
}
