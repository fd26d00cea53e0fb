// Checks each sentence of a review's explanation against the rules. It shares no code with the explanations: pieces are
// counted on the board and in the hands, and results come from `outcome`.

import { expect } from 'vitest';
import { createTranslator } from '../../src/core/wording';
import { en } from '../../src/exports/locale/en';
import { append, createRecord } from '../../src/exports/record';
import { explainFault } from '../../src/review/explain';
import { anyGame, choices, fc, playOut } from './games';

const sayInEnglish = createTranslator(en);

export const recordOf = ({ definition }, start, moves) =>
  moves.reduce((record, move) => append(definition, record, move), createRecord(definition, start));

/** Returns what a replay says about the review of a move in `game`. */
export function messageOf(api, game, review, wording = {}) {
  const record = recordOf(api, game, [review.move]);
  const replay = api.createReplay(record, { reviews: [{ ...review, ply: 0 }], wording });
  replay.seek(1);
  return replay.getState().message;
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

/** Returns the key and the placeholder values of each sentence in the explanation. */
function sentencesOf(api, game, review) {
  const spy = (key, values) =>
    /(Fault|Advice)$/.test(key) ? `<${JSON.stringify([key, values ?? {}])}>` : sayInEnglish(key, values);
  const message = explainFault(api.definition, game, review, spy);
  return [...message.matchAll(/<(.*?)>/g)].map(([, json]) => JSON.parse(json));
}

/** Plays a line, and returns the pieces that the player has won and lost after each ply, and the result. */
function follow(api, game, moves) {
  const piecesOf = (position, isPlayer) =>
    api.pieces(position).filter(({ side }) => (side === game.turn) === isPlayer).length +
    (api.definition.hands?.(position)[isPlayer === (game.turn === 'red') ? 'red' : 'blue'] ?? 0);
  let position = game;
  const steps = moves.map((move) => {
    position = api.play(position, move);
    const won = piecesOf(game, false) - piecesOf(position, false);
    const lost = piecesOf(game, true) - piecesOf(position, true);
    return { position, won, lost, net: won - lost };
  });
  const outcome = api.outcome(position);
  const result = outcome && (outcome.winner ? (outcome.winner === game.turn ? 'win' : 'loss') : 'draw');
  return {
    steps,
    result,
    isAtLimit: outcome?.reason === 'move-limit',
    plies: moves.length,
    net: steps.at(-1).net,
  };
}

/** Returns, for each wording key, whether its sentence is true with the given placeholder values. */
function claimsAbout(api, game, { move, refutation, line, score, bestScore, isCutShort }) {
  const [played, best] = [follow(api, game, [move, ...refutation]), follow(api, game, line)];
  const [first, afterReply] = played.steps;
  const canCapture = (position) => api.legalMoves(position).some(({ captures }) => captures.length > 0);
  // The counts must be reached on the stated move, and the rest of the line must not take them back.
  const loses = (lost, won, moves) =>
    played.steps.slice(2 * moves - 1, 2 * moves + 1).some((step) => step.lost === lost && step.won === won) &&
    lost > won &&
    played.net <= won - lost;
  const wins = (won, lost, moves) =>
    best.steps.slice(2 * moves - 2, 2 * moves).some((step) => step.won === won && step.lost === lost) &&
    won > lost &&
    best.net >= won - lost &&
    won - lost > played.net;
  const gainsMore = best.net > played.net && best.net > 0;
  const capturesMore = best.steps[0].won > first.won;
  const isForcedLoss = played.result === 'loss' && (score < -9000 || played.plies <= 2);
  const isForcedWin = best.result === 'win' && bestScore > 9000;
  // "Weaker" only restates the verdict, which is all that can be said if the lines stop before they show anything.
  const isWorse = isCutShort || score < bestScore || played.net < best.net;
  const isWithin = (plies, count) => (count === 1 ? plies === 1 : plies <= 2 * count);
  return {
    allowsWinFault: ({ count }) => isForcedLoss && isWithin(played.plies - 1, count),
    allowsLimitWinFault: () => isForcedLoss && played.isAtLimit,
    losesAtOnceFault: () => isForcedLoss && played.plies === 1,
    losesSoonerFault: () =>
      isForcedLoss && best.result === 'loss' && bestScore < -9000 && best.plies > played.plies,
    missesWinFault: () => isForcedWin && score < 9000,
    slowerWinFault: () => isForcedWin && score > 9000 && score < bestScore,
    drawsFault: () => played.result === 'draw' && played.plies === 1,
    givesAwayFault: ({ count }) => loses(count, 0, 1),
    givesAwayLaterFault: ({ count, moves }) => moves > 1 && loses(count, 0, moves),
    badTradeFault: ({ lost, count }) => loses(lost, count, 1),
    badTradeLaterFault: ({ lost, count, moves }) => moves > 1 && loses(lost, count, moves),
    missesCaptureFault: () => first.won === 0 && capturesMore,
    smallerCaptureFault: ({ count }) => first.won === count && capturesMore,
    missesLaterFault: () => first.won === 0 && best.steps[0].won === 0 && gainsMore,
    missesMoreLaterFault: () => first.won > 0 && gainsMore && best.net > best.steps[0].won,
    allowsRecaptureFault: ({ count }) => first.won === count && afterReply.lost > 0,
    laterRecaptureFault: ({ count }) =>
      first.won === count && afterReply.lost === 0 && played.steps.at(-1).lost > 0,
    evenTradeFault: () =>
      isWorse && afterReply.lost > 0 && played.steps.slice(1).some(({ net }) => net === 0),
    positionFault: () => isWorse,

    replyAdvice: () => afterReply.lost > 0,
    winningReplyAdvice: () => played.result === 'loss' && played.plies === 2,
    blockingReplyAdvice: () => played.plies === 2 && api.outcome(afterReply.position)?.reason === 'stuck',
    firstStepAdvice: () => played.plies > 2,

    betterAdvice: () => true,
    betterWinsAdvice: ({ count }) => isForcedWin && isWithin(best.plies, count),
    betterLimitWinAdvice: () => isForcedWin && best.isAtLimit,
    betterSurvivesAdvice: () => best.result !== 'loss' && best.plies >= played.plies && bestScore > -9000,
    betterLastsAdvice: () => best.plies > played.plies,
    betterCapturesAdvice: ({ count, moves }) => moves > 1 && wins(count, 0, moves),
    betterTradesAdvice: ({ won, count }) => wins(won, count, 1),
    betterTradesLaterAdvice: ({ won, count, moves }) => moves > 1 && wins(won, count, moves),
    betterLosesLessAdvice: ({ count }) => best.net === -count && best.net > played.net,
    betterSafeAdvice: () => !canCapture(best.steps[0].position) && canCapture(first.position),
    betterNoLossAdvice: () => best.steps.at(-1).lost === 0 && played.steps.at(-1).lost > 0,
    betterEvenAdvice: () => best.steps.at(-1).lost > 0 && best.net >= 0 && best.net > played.net,
  };
}

/** Fails unless every sentence about the review is true. Returns the wording keys of those sentences. */
export function checkClaims(api, game, review) {
  const claims = claimsAbout(api, game, review);
  const sentences = sentencesOf(api, game, review);
  const [player, rival] = game.turn === 'red' ? ['Red', 'Blue'] : ['Blue', 'Red'];
  const pointsIn = (text) => text.match(/\b[a-f]\d\b/g);
  const pointsOf = ({ path, captures }) => [...path, ...captures];
  const context = `${api.formatMove(review.move)} in ${api.formatPosition(game)}: ${JSON.stringify(sentences)}`;
  expect(sentences.length, context).toBeOneOf([2, 3]);
  for (const [key, values] of sentences) {
    expect(claims[key](values), `${key} for ${context}`).toBe(true);
    if (key.endsWith('Fault')) {
      const { path, captures } = review.move;
      const named = [...path, ...captures.slice(path.length - 1)];
      expect([values.side, values.rival, pointsIn(values.played)], context).toEqual([player, rival, named]);
    } else if (key.startsWith('better')) {
      expect(pointsIn(values.move), context).toEqual(pointsOf(review.best));
    } else if (key.endsWith('Advice')) {
      expect([values.side, pointsIn(values.move)], context).toEqual([rival, pointsOf(review.refutation[0])]);
    }
  }
  return sentences.map(([key]) => key);
}

/** Fails unless a proven change of result is what the `reason` and the first sentence report. */
export function checkPriority({ score, bestScore, reason }, [key]) {
  const allowsLoss = score < -9000 && bestScore > -9000;
  if (!allowsLoss && !(bestScore > 9000 && score < 9000)) return;
  expect(reason).toBeOneOf(['misses-win', 'allows-loss']);
  expect(key).toBeOneOf(
    allowsLoss ? ['allowsWinFault', 'allowsLimitWinFault', 'losesAtOnceFault'] : ['missesWinFault'],
  );
}

/** Checks a fresh review. Also checks it with a wrong `reason` and with short lines, as a release may have stored it. */
export function checkFault(api, { game, review }) {
  const keys = checkClaims(api, game, review);
  checkPriority(review, keys);
  for (const reason of ['loses-pieces', 'misses-capture']) checkClaims(api, game, { ...review, reason });
  checkClaims(api, game, {
    ...review,
    isCutShort: true,
    line: review.line.slice(0, 2),
    refutation: review.refutation.slice(0, 2),
  });
  return keys;
}
