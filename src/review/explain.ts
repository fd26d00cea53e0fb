// Puts the facts about a mistake or a blunder into words, for replays and the CLI.

import { removalsOf } from '../board/move-text';
import type { AnyGame, GameDefinition } from '../core/game';
import type { MoveReview } from '../core/search';
import { otherSide } from '../core/sides';
import type { Say, TextValues } from '../core/wording';
import { factsOfFault, type FaultFacts } from './facts';
import { describeMove, listOf, nameOf, namesIn } from '../ui/status';
import type { MoveKey } from '../ui/wording';
import type { REVIEW_WORDS } from './wording';

type ReviewKey = MoveKey | keyof typeof REVIEW_WORDS;

const PLAYED_KEYS = { drop: 'dropPlayed', slide: 'slidePlayed', jump: 'jumpPlayed' } as const;

/** A wording key, and the values that only that sentence needs. */
type Sentence = readonly [key: keyof typeof REVIEW_WORDS, values?: TextValues];

/**
 * Explains a mistake or a blunder: who played what, what it costs, and what was better.
 *
 * @param game - the position before the move
 * @example
 * explainFault(yote, game, review, say);
 * // 'Blunder. By dropping a piece on c4, Blue gives away a piece. Red can now jump from c3 to c5, capturing on c4.
 * // It was better to drop a piece on a5, which leaves Red nothing to capture.'
 */
export function explainFault(
  definition: GameDefinition,
  game: AnyGame,
  review: MoveReview,
  say: Say<ReviewKey>,
): string {
  const facts = factsOfFault(definition, game, review);
  const { side, reply, best } = facts;
  const [player, rival] = [nameOf(side, say), nameOf(otherSide(side), say)];
  const [costKey, costValues] = costSentence(facts);
  const [benefitKey, benefitValues] = benefitSentence(facts);
  return [
    say(review.verdict === 'blunder' ? 'blunderVerdict' : 'mistakeVerdict'),
    say(costKey, { ...costValues, side: player, rival, played: describePlayed(facts, say) }),
    ...(reply ? [say(replyKey(facts), { side: rival, rival: player, move: describeMove(reply, say) })] : []),
    say(benefitKey, { ...benefitValues, side: player, rival, move: describeMove(best, say) }),
  ].join(' ');
}

/** Returns the played move as a phrase such as "moving from a1 to b2". */
function describePlayed({ move }: FaultFacts, say: Say<ReviewKey>): string {
  const played = say(PLAYED_KEYS[move.kind], namesIn(move, say));
  const removals = removalsOf(move);
  return removals.length > 0 ? say('andRemoving', { jump: played, captures: listOf(removals, say) }) : played;
}

function costSentence({ cost, move }: FaultFacts): Sentence {
  const captured = { count: move.captures.length };
  switch (cost.kind) {
    case 'loss':
      if (cost.wasLost) return ['losesSoonerFault'];
      if (cost.ending === 'move-limit') return ['allowsLimitWinFault'];
      return cost.moves === 0 ? ['losesAtOnceFault'] : ['allowsWinFault', { count: cost.moves }];
    case 'pieces': {
      const { won, lost, moves } = cost;
      if (won > 0) return [moves > 1 ? 'badTradeLaterFault' : 'badTradeFault', { count: won, lost, moves }];
      return [moves > 1 ? 'givesAwayLaterFault' : 'givesAwayFault', { count: lost, moves }];
    }
    case 'missed-win':
      return ['missesWinFault'];
    case 'slower-win':
      return ['slowerWinFault'];
    case 'draw':
      return ['drawsFault'];
    case 'missed-capture':
      return move.kind === 'jump' ? ['smallerCaptureFault', captured] : ['missesCaptureFault'];
    case 'later-capture':
      return [move.kind === 'jump' ? 'missesMoreLaterFault' : 'missesLaterFault'];
    case 'recapture':
      return ['allowsRecaptureFault', captured];
    case 'later-recapture':
      return ['laterRecaptureFault', captured];
    case 'even-trade':
      return ['evenTradeFault'];
    case 'position':
      return ['positionFault'];
  }
}

function replyKey({ cost, reply }: FaultFacts): Sentence[0] {
  if (cost.kind === 'loss' && cost.moves === 1) {
    return cost.ending === 'stuck' ? 'blockingReplyAdvice' : 'winningReplyAdvice';
  }
  const hasMoreToCome = cost.kind === 'pieces' && cost.lost > (reply?.captures.length ?? 0);
  return hasMoreToCome || reply?.kind !== 'jump' ? 'firstStepAdvice' : 'replyAdvice';
}

function benefitSentence({ benefit }: FaultFacts): Sentence {
  switch (benefit?.kind) {
    case 'win':
      return benefit.ending === 'move-limit'
        ? ['betterLimitWinAdvice']
        : ['betterWinsAdvice', { count: benefit.moves }];
    case 'pieces': {
      const { won, lost, moves } = benefit;
      if (lost === 0) return ['betterCapturesAdvice', { count: won, moves }];
      return [moves > 1 ? 'betterTradesLaterAdvice' : 'betterTradesAdvice', { count: lost, won, moves }];
    }
    case 'smaller-loss':
      return ['betterLosesLessAdvice', { count: benefit.count }];
    case 'lasts-longer':
      return ['betterLastsAdvice'];
    case 'survives':
      return ['betterSurvivesAdvice'];
    case 'even':
      return ['betterEvenAdvice'];
    case 'safe':
      return ['betterSafeAdvice'];
    case 'no-loss':
      return ['betterNoLossAdvice'];
    case undefined:
      return ['betterAdvice'];
  }
}
