import { formatMove } from '../board/move-text';
import type { GameDefinition } from '../core/definition';
import { messageOf } from '../core/errors';
import type { AnyGame, Outcome } from '../core/game';
import type { Move } from '../core/move';
import { mix } from '../core/random';
import { otherSide, type Side } from '../core/sides';
import { addComment, declareResult, replay, resultOf, type GameRecord } from '../record/record';
import { drawOpening } from './openings';
import { fixtureAt, type Plan } from './plan';

/** A bot. It gets a new `seed` for each move. `signal` is that of `runArena`; the command ends its thread instead. */
export type Player<G extends AnyGame = AnyGame> = (
  game: G,
  context: { readonly seed: number; readonly signal: AbortSignal },
) => Move | string | Promise<Move | string>;

/** Why a player forfeited a game. */
export interface Fault {
  readonly player: string;
  readonly reason: string;
  /** The position in which it was to move. */
  readonly position: string;
}

/** One finished game of a run. */
export interface ArenaGame {
  /** Its place in the run, from 0. */
  readonly index: number;
  readonly red: string;
  readonly blue: string;
  readonly winner: Side | null;
  readonly reason: Outcome['reason'] | 'forfeit';
  /** Every move as text, the opening's too, with spaces between. */
  readonly moves: string;
  readonly fault: Fault | null;
}

/** The most characters kept of the reason for a forfeit. */
const MAX_REASON = 300;

export async function playGame<G extends AnyGame>(
  definition: GameDefinition<G>,
  plan: Plan,
  index: number,
  players: Readonly<Record<string, Player<G>>>,
  signal: AbortSignal,
): Promise<ArenaGame> {
  const fixture = fixtureAt(plan, index);
  let game = definition.createGame(plan.rules);
  const opening = drawOpening(definition, game, plan.openingPlies, mix(plan.seed, fixture.round));
  const moves: string[] = [];
  const finish = (
    { winner, reason }: Pick<ArenaGame, 'winner' | 'reason'>,
    fault: Fault | null,
  ): ArenaGame => {
    return { index, red: fixture.red, blue: fixture.blue, winner, reason, moves: moves.join(' '), fault };
  };
  for (;;) {
    const outcome = definition.outcome(game);
    if (outcome) return finish(outcome, null);
    const player = fixture[game.turn];
    const context = { seed: mix(fixture.seed, moves.length), signal };
    const scripted = opening.at(moves.length);
    const answer = await askPlayer(definition, scripted ? () => scripted : players[player], game, context);
    signal.throwIfAborted();
    if ('fault' in answer) {
      const fault = { player, reason: answer.fault, position: definition.formatPosition(game) };
      return finish({ winner: otherSide(game.turn), reason: 'forfeit' }, fault);
    }
    moves.push(formatMove(answer.move));
    game = answer.next;
  }
}

/** A player's legal move, or what it did instead. */
export async function askPlayer<G extends AnyGame>(
  definition: GameDefinition<G>,
  player: Player<G>,
  game: G,
  context: Parameters<Player>[1],
): Promise<{ readonly move: Move; readonly next: G } | { readonly fault: string }> {
  try {
    // The player gets a copy, so that it cannot change the game that is judged.
    const result = definition.validateMove(game, await player({ ...game }, context));
    return result.ok ? result : { fault: `Illegal move (${result.code}). ${result.message}` };
  } catch (error) {
    return { fault: messageOf(error).slice(0, MAX_REASON) };
  }
}

export function movesOf({ moves }: Pick<ArenaGame, 'moves'>): string[] {
  return moves ? moves.split(' ') : [];
}

export function recordOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  plan: Plan,
  game: ArenaGame,
): GameRecord<G, P> {
  const played = declareResult(
    replay(definition, definition.createGame(plan.rules), movesOf(game)),
    resultOf(game),
  );
  const tags = { Round: String(game.index + 1), Red: game.red, Blue: game.blue, Termination: game.reason };
  const record = { ...played, tags };
  return game.fault ? addComment(record, `${game.fault.player} forfeits: ${game.fault.reason}`) : record;
}
