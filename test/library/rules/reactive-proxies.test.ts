import { expect, test } from 'vitest';
import { reactive } from 'vue';
import * as runs from '../../../src/exports/yote/run';
import { fr } from '../../../src/locale/fr';
import * as records from '../../../src/exports/record';
import * as ui from '../../../src/exports/ui';
import { GAMES, viaJson } from '../../support/games';

test.each(Object.keys(GAMES))(
  'the %s API returns the same results for Vue reactive proxies as for plain values',
  (kind) => {
    const api = GAMES[kind];
    const { definition } = api;
    const first = api.createMatch({ seed: 1 });
    const match = api.playMatch(first, api.legalMoves(first.game)[0]);
    const [game, record] = [match.game, match.records[0]];
    const [move, input] = [api.legalMoves(game)[0], ui.createInput(definition, record)];
    const bound =
      (call) =>
      (...all) =>
        call(definition, ...all);
    const calls = [
      ...[api.legalMoves, api.outcome, api.threats, api.restoreGame, api.evaluate].map((call) => [
        call,
        game,
      ]),
      [api.validateMove, game, move],
      [api.search, game, { depth: 2 }],
      [api.analyse, game, { depth: 2, moves: [move] }],
      [api.review, record, { nodes: 200 }],
      [api.playMatch, match, move],
      [api.undoMatch, match],
      [api.restoreMatch, match],
      [api.receiveLive, api.createRoom(), { type: 'join', side: 'red', connection: 'a' }, 0],
      [bound(records.formatRecord), record],
      [bound(records.append), record, move],
      [bound(ui.tap), input, move.path[0]],
      [bound(ui.view), input, { facing: 'blue' }],
      [bound(ui.stages), input, move],
      [runs.playRun, runs.createRun(), '@c3'],
    ];
    for (const [call, ...all] of calls) {
      expect(viaJson(call(...all.map((each) => reactive(viaJson([each]))[0])))).toEqual(
        viaJson(call(...all)),
      );
    }
    expect(ui.view(definition, input, { wording: reactive({ ...fr }) })).toEqual(
      ui.view(definition, input, { wording: fr }),
    );
  },
);
