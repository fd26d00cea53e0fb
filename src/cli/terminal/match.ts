// The turn loop of `play`. The library's match keeps the records, the score and the rules on hints and undo.

import { askPlayer } from '../../arena/player';
import { formatMove } from '../../board/move-text';
import { matchSummary } from '../../controller/game-mode';
import { controllerTranslator } from '../../controller/wording';
import type { Move } from '../../core/game';
import { mix } from '../../core/random';
import { type BySide, otherSide, sideName, SIDES } from '../../core/sides';
import type { Engine } from '../engines';
import {
  type AnyMatch,
  canUndo,
  currentRecord,
  nextGame,
  playMatch,
  undoMatch,
  undoRefusal,
  withRecord,
} from '../../match/match';
import { buyHint, HINT } from '../../match/opponent';
import { moveNumber } from '../../record/format';
import { addComment, declareResult, resultOf } from '../../record/record';
import { warn } from '../output';
import { prepare } from '../players/named';
import type { ManagedPlayer } from '../players/supervise';
import type { Prompt, Refusals } from './prompt';
import type { Screen } from './screen';

/** Two strong bots may draw every game, so their match stops after this many draws in a row. */
export const MAX_DRAWS = 10;

/** The players of a match, and where it is shown and saved. */
export interface MatchContext {
  readonly engine: Engine;
  /** The players' names, as given on the command line. */
  readonly names: BySide<string>;
  /** A side whose bot is `null` is played by a person. */
  readonly bots: BySide<ManagedPlayer | null>;
  readonly screen: Screen;
  readonly prompt: Prompt;
  /** Called with the match at the start of each game, and after every change. */
  save(match: AnyMatch): void;
}

/** A match at the point where play stopped. */
export interface Played {
  readonly match: AnyMatch;
  /** Why the last game did not end on the board, if it did not. */
  readonly stoppedBy?: 'quit' | 'resignation' | 'forfeit';
}

/** Plays games until the match is decided or stopped. A resignation or a forfeit loses the whole match. */
export async function playWholeMatch(context: MatchContext, start: AnyMatch): Promise<Played> {
  const { engine, names, bots, screen } = context;
  let played = await playGame(context, start);
  while (!played.stoppedBy) {
    const { match } = played;
    if (bots.red && bots.blue && isDeadlocked(match)) {
      warn(`The match stops with no winner, after ${MAX_DRAWS} drawn games in a row.`);
      break;
    }
    // The status line has already said how the game ended, which is all there is to say about a single game.
    if (match.options.games > 1 || !match.winner) screen.show(summaryOf(match));
    if (match.winner) break;
    for (const side of SIDES) if (bots[side]) await prepare(names[side], bots[side]);
    screen.show(`\nGame ${match.records.length + 1}`);
    played = await playGame(context, nextGame(engine.definition, match));
  }
  return played;
}

function summaryOf(match: AnyMatch): string {
  const ended = `Game ${match.records.length} is over.`;
  return matchSummary(match, currentRecord(match), ended, controllerTranslator());
}

function isDeadlocked({ records }: AnyMatch): boolean {
  return records.length >= MAX_DRAWS && records.slice(-MAX_DRAWS).every(({ result }) => result === '1/2-1/2');
}

/** Plays the match's current game until it ends or is stopped. */
export async function playGame(context: MatchContext, start: AnyMatch): Promise<Played> {
  const { engine, bots, screen, prompt, save } = context;
  const { signal } = new AbortController();
  let match = start;
  save(match);
  screen.showGame(match.game);
  while (match.status === 'playing') {
    const { game } = match;
    const bot = bots[game.turn];
    const answer = bot
      ? await askPlayer(engine.definition, bot.play, game, { seed: seedOfTurn(match), signal })
      : await prompt.ask(game, refusalsIn(match));
    if (answer === 'quit') return { match, stoppedBy: 'quit' };
    if (answer === 'resign') {
      const message = `${sideName(game.turn)} resigns, and ${sideName(otherSide(game.turn))} wins.`;
      screen.show(message);
      return { match: concede(context, match, message), stoppedBy: 'resignation' };
    }
    if (answer === 'undo') match = takeBack(context, match);
    else if (answer.ok) match = makeMove(context, match, answer.move);
    else {
      const message = `${sideName(game.turn)} forfeits. ${answer.reason}`;
      warn(message);
      return { match: concede(context, match, message), stoppedBy: 'forfeit' };
    }
  }
  return { match };
}

/** The first game uses the match's own seed, so that it is the same as a single game with that seed. */
function seedOfTurn(match: AnyMatch): number {
  const { options, records } = match;
  const seedOfGame = records.length === 1 ? options.seed : mix(options.seed, -records.length);
  return mix(seedOfGame, currentRecord(match).moves.length);
}

function refusalsIn(match: AnyMatch): Refusals {
  // The terminal has no coins, so the player can always afford a hint.
  const sale = buyHint(match, { coins: HINT.coins });
  const hasBot = typeof match.options.opponent === 'object';
  const noHint = hasBot && !sale.ok ? sale.message : 'Hints are available only against a bot.';
  return {
    hint: sale.ok ? undefined : noHint,
    undo: canUndo(match) ? undefined : (undoRefusal(match)?.message ?? 'There is no move to take back yet.'),
  };
}

function makeMove({ engine, screen, save }: MatchContext, match: AnyMatch, move: Move): AnyMatch {
  const { start, moves } = currentRecord(match);
  const next = playMatch(engine.definition, match, move);
  save(next);
  screen.show(`\n${moveNumber(start, moves.length)} ${sideName(match.game.turn)} plays ${formatMove(move)}`);
  screen.showGame(next.game, move);
  return next;
}

function takeBack({ engine, screen, save }: MatchContext, match: AnyMatch): AnyMatch {
  const earlier = undoMatch(engine.definition, match);
  const kept = currentRecord(earlier).moves;
  save(earlier);
  screen.show(`\nTook back ${currentRecord(match).moves.slice(kept.length).map(formatMove).join(' and ')}.`);
  screen.showGame(earlier.game, kept.at(-1));
  return earlier;
}

/** Records the current game as lost by the side to move, with `reason` as a comment. */
function concede({ engine, save }: MatchContext, match: AnyMatch, reason: string): AnyMatch {
  const result = resultOf({ winner: otherSide(match.game.turn) });
  const record = addComment(declareResult(currentRecord(match), result), reason);
  const conceded = withRecord(engine.definition, match, record);
  save(conceded);
  return conceded;
}
