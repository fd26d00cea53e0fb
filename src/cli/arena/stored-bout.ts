// Checks a line of a results file. It replays the moves, so that a damaged file cannot pass for a result.

import type { TimeTaken } from '../../arena/clocks';
import { type ArenaGame, type Bout, movesOf, startingGame } from '../../arena/game';
import { nextStart } from '../../arena/matches';
import { fixtureAt, type Plan } from '../../arena/plan';
import { fail, quote } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { checkOption, COUNT } from '../../core/options';
import { checkSame, storedList, storedObject } from '../../core/restore';
import { bySide, otherSide } from '../../core/sides';
import { ENGINES, type GameKind } from '../../games/index';
import { MAX_GAMES } from '../../match/match';
import { gameAt, replay } from '../../record/record';

export function readBout(
  { game: kind, plan }: { readonly game: GameKind; readonly plan: Plan },
  data: unknown,
): Bout {
  const { definition } = ENGINES[kind];
  const list = plan.matches ? storedList('the match', data, MAX_GAMES) : [data];
  const first = storedObject('it', list[0]);
  checkOption('index', first.index, COUNT);
  const games: ArenaGame[] = [];
  let start: string | null | undefined = plan.book && readText(first.start);
  while (start !== null) {
    games.push(readGame(definition, plan, first.index as number, start, list[games.length]));
    start = nextStart(definition, plan, games);
  }
  if (games.length < list.length) fail('bad-data', 'The match goes on after its end.');
  return games;
}

function readGame(
  definition: GameDefinition,
  plan: Plan,
  index: number,
  start: string | undefined,
  data: unknown,
): ArenaGame {
  const stored = storedObject('it', data);
  const { red, blue } = fixtureAt(plan, index);
  const moves = readText(stored.moves);
  const end = gameAt(
    definition,
    replay(definition, startingGame(definition, plan, start), movesOf({ moves })),
  );
  const outcome = definition.outcome(end);
  const game: ArenaGame = {
    index,
    red,
    blue,
    ...(start && { start }),
    ...(outcome ?? { winner: otherSide(end.turn), reason: 'forfeit' }),
    moves,
    fault: outcome
      ? null
      : {
          player: end.turn === 'red' ? red : blue,
          reason: readText(storedObject('fault', stored.fault).reason),
          position: definition.formatPosition(end),
        },
    ...(stored.times !== undefined && {
      times: bySide((side) => readTime(storedObject('times', stored.times)[side])),
    }),
  };
  checkSame(data, game, 'game');
  return game;
}

function readTime(data: unknown): TimeTaken {
  const stored = storedObject('a time', data);
  const [moves, totalMs, maxMs] = [stored.moves, stored.totalMs, stored.maxMs].map((value) =>
    typeof value === 'number' && value >= 0
      ? value
      : fail('bad-data', `Expected a time, not ${quote(value)}.`),
  );
  return { moves, totalMs, maxMs };
}

export function readText(value: unknown): string {
  return typeof value === 'string' ? value : fail('bad-data', `Expected text, not ${quote(value)}.`);
}
