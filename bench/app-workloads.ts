// What apps and servers do around the engine. Like those of workloads.ts, these are timed in child processes.

import type { AnyGame, GameDefinition, Move } from 'hourglass-jump';
import type * as Match from 'hourglass-jump/match';
import type * as Records from 'hourglass-jump/record';
import { load, loadRules, type Subject } from './harness/library';
import type { Work } from './harness/process';
import { createRandom, randomPositions } from './random';

/** How many moves or steps each run makes, starting from the given ply. */
const STEPS = 40;

/** Both games' `/match` have the functions that are used here, so one type serves for both. */
function loadMatch({ build, variant }: Subject): Promise<typeof Match> {
  return load<typeof Match>(build, `${variant.entry}/match`, 'createReplay');
}

async function loadRecords({
  build,
  variant,
}: Subject): Promise<typeof Records & { definition: GameDefinition }> {
  const name = variant.id === 'yote' ? 'yote' : 'hourglass';
  const rules = await load<Record<string, GameDefinition>>(build, variant.entry, name);
  return { ...(await load<typeof Records>(build, './record', 'append')), definition: rules[name] };
}

/** Returns `plies` random moves of one game. They capture only to keep a stand-off away, so that the game lasts. */
async function longGame(subject: Subject, plies: number): Promise<Move[]> {
  const { definition } = await loadRecords(subject);
  const rules = await loadRules(subject.build, subject.variant);
  const random = createRandom();
  for (;;) {
    const moves: Move[] = [];
    for (let game = rules.createGame(subject.variant.options); !rules.outcome(game);) {
      if (moves.length === plies) return moves;
      const legal = rules.legalMoves(game);
      const wantsCapture = definition.remaining(game).count < 20;
      const wanted = legal.filter(({ kind }) => (kind === 'jump') === wantsCapture);
      const choices = wanted.length > 0 ? wanted : legal;
      moves.push(choices[random(choices.length)]);
      game = rules.play(game, moves[moves.length - 1]);
    }
  }
}

async function matchAfter(subject: Subject, moves: readonly Move[]): Promise<Match.Match> {
  const { createMatch, playMatch } = await loadMatch(subject);
  const start = createMatch({ ...subject.variant.options, starter: 'red' });
  return moves.reduce((match, move) => playMatch(match, move), start);
}

/** Two friends tap in their moves, while a listener is subscribed. */
async function controllerMoves(settings: Subject & { ply: number }): Promise<Work> {
  const { createController } = await loadMatch(settings);
  const moves = await longGame(settings, settings.ply + STEPS);
  const match = await matchAfter(settings, moves.slice(0, settings.ply));
  let controller = createController(match);
  function prepare(): void {
    controller = createController(match, { pace: { countdown: [] } });
    controller.subscribe(() => undefined);
  }
  function play(): number {
    for (const { path, captures } of moves.slice(settings.ply)) {
      path.forEach((point) => controller.tap(point));
      controller.stop();
      captures.slice(path.length - 1).forEach((point) => controller.tap(point));
    }
    return controller.getState().value.records[0].moves.length - settings.ply;
  }
  return Object.assign(play, { prepare });
}

/** Steps forward and back in a replay, or seeks. */
async function replaySteps(settings: Subject & { ply: number; method: 'step' | 'seek' }): Promise<Work> {
  const { createReplay, currentRecord } = await loadMatch(settings);
  const { ply, method } = settings;
  const replay = createReplay(
    currentRecord(await matchAfter(settings, await longGame(settings, ply + STEPS))),
  );
  replay.subscribe(() => undefined);
  replay.seek(ply);
  return () => {
    for (let step = 0; step < STEPS; step++) {
      if (method === 'seek') replay.seek(ply + ((7 * step) % STEPS));
      else if (step < STEPS / 2) replay.forward();
      else replay.back();
    }
    return STEPS;
  };
}

async function restoreGame({ build, variant }: Subject): Promise<Work> {
  const rules = await loadRules(build, variant);
  const games = randomPositions(rules, variant.options, 2000).map(({ game }) => game);
  const stored = JSON.parse(JSON.stringify(games)) as AnyGame[];
  return () => stored.filter((game) => rules.restoreGame(game).ok).length;
}

/** Builds a record one move at a time, with or without a comment after each move. */
async function buildRecord(settings: Subject & { plies: number; hasComments: boolean }): Promise<Work> {
  const { addComment, append, createRecord, definition } = await loadRecords(settings);
  const moves = await longGame(settings, settings.plies);
  return () => {
    let record = createRecord(definition, definition.createGame(settings.variant.options));
    for (const move of moves) {
      record = append(definition, record, move);
      if (settings.hasComments) record = addComment(record, 'A comment.');
    }
    return record.moves.length;
  };
}

async function parseRecords(settings: Subject & { plies: number }): Promise<Work> {
  const { definition, formatRecord, parseRecords } = await loadRecords(settings);
  const [record] = (await matchAfter(settings, await longGame(settings, settings.plies))).records;
  const text = formatRecord(definition, record).repeat(10);
  return () => [...parseRecords(definition, text)].filter(({ ok }) => ok).length * settings.plies;
}

export const appWorkloads = { controllerMoves, replaySteps, restoreGame, buildRecord, parseRecords };
