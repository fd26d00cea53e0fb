// Nothing that the library exports or returns lets one caller change the rules for another.

import { expect, test } from 'vitest';
import { exports as entryPoints } from '../../../package.json';
import * as options from '../../../src/exports/options';
import * as record from '../../../src/exports/record';
import * as ui from '../../../src/exports/ui';
import * as runs from '../../../src/exports/yote/run';
import { GAMES } from '../../support/games';

/** Returns every object that can be reached from `value` and is not frozen, with its path. */
function unfrozenIn(value, path = '', found = new Map(), seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return found;
  seen.add(value);
  if (!Object.isFrozen(value)) found.set(value, path);
  for (const [key, part] of Object.entries(value)) unfrozenIn(part, `${path}.${key}`, found, seen);
  return found;
}

test.each(Object.values(entryPoints).flatMap((target) => target.import ?? []))(
  'every constant of %s is deeply frozen',
  async (file) => {
    const exported = await import(
      /* @vite-ignore */ file.replace('./dist', '../../../src/exports').replace('.js', '.ts')
    );
    expect(
      Object.entries(exported).flatMap(([name, value]) => [...unfrozenIn(value, name).values()]),
    ).toEqual([]);
  },
);

/** Calls each function that returns an object. */
function resultsOf(kind) {
  const api = GAMES[kind];
  const position = kind === 'yote' ? 'b4b/6/4b1/2rb2/r4b r 1 0 30' : 'b../.b./b/rb./..r r 0';
  const game = api.createGame({ position });
  const [move] = api.legalMoves(game).filter(({ captures }) => captures.length > 0);
  const match = api.createMatch({ position, opponent: { level: kind === 'yote' ? 1 : 'easy' } });
  const played = record.append(api.definition, record.createRecord(api.definition, game), move);
  const input = ui.createInput(api.definition, record.createRecord(api.definition, game));
  const replay = api.createReplay(played);
  replay.forward();
  return {
    rules: [api.legalMoves, api.threats, api.geometry, api.pieces, api.racks, api.restoreGame].map((call) =>
      call(game),
    ),
    moves: [move, 'a1-a1', 'nonsense'].map((each) => api.validateMove(game, each)),
    bot: [api.chooseMove(game), api.analyse(game, { depth: 1 }), api.review(played, { nodes: 100 })],
    match: [api.playMatch(match, move), api.restoreMatch(match), api.createRoom({ match: { position } })],
    records: [played, record.gameAt(api.definition, played), [...record.parseRecords(api.definition, '*')]],
    ui: [input, ui.view(api.definition, input), ui.cues(api.definition, game, move)],
    states: [api.createController(match), runs.createController(runs.createRun()), replay].map((each) =>
      each.getState(),
    ),
    options: [options.describeOptions, options.describePresets, options.describeRules].map((call) =>
      call(kind),
    ),
  };
}

test.each(['hourglass', 'yote'])('two callers of %s share no value that can be changed', (kind) => {
  const [first, second] = [unfrozenIn(resultsOf(kind)), unfrozenIn(resultsOf(kind))];
  expect(first.size).toBeGreaterThan(100);
  expect([...first].flatMap(([object, path]) => (second.has(object) ? path : []))).toEqual([]);
});
