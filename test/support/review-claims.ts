// Checks the English text of a review's explanation, sentence by sentence. It shares no code with the explanations, and
// reads neither the review's lines nor its scores: facts come from the rules, and results from a search of its own.

import { expect } from 'vitest';
import { append, createRecord } from '../../src/exports/record';
import { probe, solveClassic } from '../../src/exports/solver';
import { anyGame, choices, fc, playOut } from './games';

export const recordOf = ({ definition }, start, moves) =>
  moves.reduce((record, move) => append(definition, record, move), createRecord(definition, start));

/** Returns what a replay says about the review of a move in `game`. */
export function messageOf(api, game, review, wording = {}) {
  const record = recordOf(api, game, [review.move]);
  const replay = api.createReplay(record, { reviews: [{ ...review, ply: 0 }], wording });
  replay.seek(1);
  const { message, view } = replay.getState();
  return view.result ? message.slice(0, -view.prompt.text.length).trim() : message;
}

/** Plays a few random moves from each of `games` seeded positions, and returns the moves that a review faults. */
export function faultsOf(set, { games: numRuns, plies, ...options }) {
  const { api } = set;
  return fc.sample(fc.tuple(anyGame(set), choices(plies)), { numRuns }).flatMap(([start, picks]) => {
    const { games, moves } = playOut(api, start, picks);
    const reviews = api.review(recordOf(api, start, moves), options);
    return reviews.filter(({ reason }) => reason).map((review) => ({ game: games[review.ply], review }));
  });
}

const solutions = new Map();

/** Returns the solution of Classic under the rules of `game`. */
export function solutionOf({ mustJump, safeCentre }) {
  const key = `${mustJump} ${safeCentre}`;
  if (!solutions.has(key)) solutions.set(key, solveClassic({ mustJump, safeCentre }));
  return solutions.get(key);
}

/** Whether `side` wins within `plies`, whatever the opponent plays. `movesOfWinner` chooses which moves it tries. */
function forcesWin(api, start, side, limit, movesOfWinner = api.legalMoves) {
  const [wonWithin, notWonWithin] = [new Map(), new Map()];
  return (function wins(game, plies) {
    const outcome = api.outcome(game);
    if (outcome || plies === 0) return outcome?.winner === side;
    const key = api.formatPosition(game);
    if (wonWithin.get(key) <= plies || notWonWithin.get(key) >= plies) return wonWithin.get(key) <= plies;
    const leadsToWin = (move) => wins(api.play(game, move), plies - 1);
    const result =
      game.turn === side ? movesOfWinner(game).some(leadsToWin) : api.legalMoves(game).every(leadsToWin);
    (result ? wonWithin : notWonWithin).set(key, plies);
    return result;
  })(start, limit);
}

/** Whether `side` wins at any distance. Classic is looked up. Elsewhere the bot moves, against every possible defence. */
function winsInTheEnd(api, game, side) {
  if (game.board === 'classic' && !api.outcome(game)) {
    return probe(solutionOf(game), game).result === (game.turn === side ? 'win' : 'loss');
  }
  return forcesWin(api, game, side, Infinity, (position) => [
    api.search(position, { nodes: 4_000_000 }).move,
  ]);
}

const POINTS = /\b[a-f]\d\b/g;

/** Returns the legal move that a phrase such as "jump from a1 to a3, capturing on a2" describes. */
function moveIn(api, game, phrase) {
  const named = String(phrase.match(POINTS));
  return api.legalMoves(game).find(({ path, captures }) => String([...path, ...captures]) === named);
}

/** For each sentence that an explanation may contain: its kind, its pattern, and a test of its truth. */
function claimsAbout(api, game, { move, best }) {
  const [player, rival] = game.turn === 'red' ? ['Red', 'Blue'] : ['Blue', 'Red'];
  const [next, instead] = [api.play(game, move), api.play(game, best)];
  const mostTaken = (position) =>
    Math.max(0, ...api.legalMoves(position).map(({ captures }) => captures.length));
  const count = (word) => (/^(a|one)$/.test(word) ? 1 : Number(word));
  const outcomeOfReply = (phrase) => api.outcome(api.play(next, moveIn(api, next, phrase)));
  const isBest = (phrase) => api.formatMove(moveIn(api, game, phrase)) === api.formatMove(best);
  const played = [...move.path, ...move.captures.slice(move.path.length - 1)];
  const by = `By \\w+ing [a-z ,]*${played.join('[a-z ,]+')}, ${player}`;
  const phrase = '((?:drop|move|jump) (?:(?!, which|, and expects).)+)';
  // prettier-ignore
  return [
    ['fact', `${player} (?:drops|moves|jumps) (.+)`, (text) => String(text.match(POINTS)) === String([...move.path, ...move.captures])],
    ['fact', `${by} ends the game and loses it`, () => api.outcome(next).winner === next.turn],
    ['fact', `${by} ends the game in a draw`, () => api.outcome(next).winner === null],
    ['fact', `${by} misses a capture`, () => move.captures.length === 0 && mostTaken(game) > 0],
    ['fact', `${by} captures only (\\w+) pieces?`, (n) => move.captures.length === count(n) && mostTaken(game) > count(n)],
    ['fact', `${by} leaves (\\w+) pieces? open to capture`, (n) => api.legalMoves(next).some(({ captures }) => captures.length === count(n))],
    ['fact', `${rival} can now ${phrase}`, (text) => moveIn(api, next, text).captures.length > 0],
    ['fact', `${rival} can now ${phrase}, which ends the game`, (text) => outcomeOfReply(text).winner === next.turn],
    ['fact', `${rival} can now ${phrase}, which leaves ${player} with no legal move`, (text) => outcomeOfReply(text).reason === 'stuck'],
    ['fact', `Instead, ${player} could ${phrase}, which wins at once`, (text) => isBest(text) && api.outcome(instead).winner === game.turn],
    ['fact', `The bot prefers to ${phrase}, which leaves ${rival} no capture on the next move`, (text) => isBest(text) && mostTaken(instead) === 0],
    ['short win', `${rival} can force a win within ([23]) moves`, (n) => forcesWin(api, next, next.turn, 2 * n - 1)],
    ['short win', `Instead, ${player} could ${phrase}, which forces a win within ([23]) moves`, (text, n) => isBest(text) && forcesWin(api, instead, game.turn, 2 * n - 2)],
    ['long win', `${rival} can force a win`, () => winsInTheEnd(api, next, next.turn)],
    ['long win', `Instead, ${player} could ${phrase}, which forces a win`, (text) => isBest(text) && winsInTheEnd(api, instead, game.turn)],
    ['estimate', `The bot prefers to ${phrase}(?:, and expects that to win pieces later)?`, isBest],
    ['estimate', `The bot expects ${player} to lose (?:a piece|pieces)`, () => !api.outcome(next)],
  ];
}

/** Fails unless every sentence about the review is of a known kind, and true. Returns the kinds. */
export function checkFault(api, { game, review }) {
  const message = messageOf(api, game, review);
  const claims = claimsAbout(api, game, review);
  const [verdict, ...sentences] = message.split(/\.(?: |$)/).filter(Boolean);
  const context = `${api.formatMove(review.move)} in ${api.formatPosition(game)}: ${message}`;
  expect(verdict.toLowerCase(), context).toBe(review.verdict);
  return sentences.map((sentence) => {
    const matchOf = ([, pattern]) => new RegExp(`^${pattern}$`).exec(sentence);
    const claim = claims.find(matchOf);
    expect(claim, `"${sentence}" is no known sentence, for ${context}`).toBeDefined();
    expect(claim[2](...matchOf(claim).slice(1)), `"${sentence}" is false, for ${context}`).toBe(true);
    return claim[0];
  });
}

/** Whether the solver has the review's move lose as fast as the played one, or faster. */
export function advisesFasterLoss(api, { game, review }) {
  const [played, advised] = [review.move, review.best].map(
    (move) => api.analyse(game, { moves: [move], solution: solutionOf(game) })[0].score,
  );
  return advised < 0 && advised <= played;
}
