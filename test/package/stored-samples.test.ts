// What users stored with a release must open whole in every later one. Each folder of test/samples is named after the
// release that wrote it. Never edit a sample: add a folder.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { formatReport } from '../../src/exports/arena';
import { restoreRun } from '../../src/exports/yote/run';
import { formatRecord, parseRecords, restoreRecord } from '../../src/exports/record';
import { cliJson, jsonLines } from '../support/cli';
import { GAMES } from '../support/games';
import { ROOT } from '../support/native';

const cwd = join(ROOT, 'test/samples');
const read = (path) => readFileSync(join(cwd, path), 'utf8');
const readJson = (path) => JSON.parse(read(path));
const paths = readdirSync(cwd, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const samples = (pattern) => paths.filter((path) => pattern.test(path));

const RESTORERS = {
  record: (data) => restoreRecord(GAMES[data.start.kind].definition, data),
  match: (data) => GAMES[data.game.kind].restoreMatch(data),
  room: (data) => GAMES[data.match.game.kind].restoreRoom(data),
  run: restoreRun,
  game: (data) => GAMES[data.kind].restoreGame(data),
};

test.each(samples(/\/(hourglass-|yote-)?(game|record|match|room|run)\.json$/))(
  '%s is restored unchanged',
  (path) => {
    const [stored, key] = [readJson(path), /(\w+)\.json$/.exec(path)[1]];
    expect(RESTORERS[key](stored)).toEqual({ ok: true, [key]: stored });
  },
);

test.each(samples(/(hourglass|yote)-record\.txt$/))('%s parses, and is written back the same', (path) => {
  const record = readJson(path.replace('.txt', '.json'));
  const { definition } = GAMES[record.start.kind];
  expect([...parseRecords(definition, read(path))].map((result) => result.record)).toEqual([record]);
  expect(formatRecord(definition, record)).toBe(read(path));
});

// These are seeded random records with odd characters in their tags and comments. The files are frozen, so they catch
// a change that the writer and the parser make together.
test.each(samples(/records\.jsonl$/))('every record in %s reads back unchanged', (path) => {
  for (const { text, record } of jsonLines(read(path))) {
    const { definition } = GAMES[record.start.kind];
    const results = [...parseRecords(definition, `${text}\n${text}`)];
    expect(results.map((result) => result.record)).toEqual([record, record]);
    expect(restoreRecord(definition, record)).toEqual({ ok: true, record });
    expect(formatRecord(definition, record)).toBe(text);
  }
});

test.each(samples(/position\.txt$/))('%s parses', (path) => {
  const { kind, turn, redBits, blueBits } = readJson(path.replace('position.txt', 'game.json'));
  expect(GAMES[kind].createGame({ position: read(path) })).toMatchObject({ turn, redBits, blueBits });
});

test.each(samples(/\/arena-results\.jsonl$/))('%s merges into the report that was stored with it', (path) => {
  const report = readJson(`${dirname(path)}/arena-report.json`);
  const counts = ({ pairings }) =>
    pairings.map(({ a, b, wins, draws, losses, pairs }) => [a, b, wins, draws, losses, pairs]);
  const merged = cliJson(['merge', path], { cwd });
  expect([counts(merged), merged.endings, merged.faults]).toEqual([
    counts(report),
    report.endings,
    report.faults,
  ]);
  // A warning's code is stable, but its message may be reworded.
  const codes = ({ warnings }) => warnings.map(({ code }) => code);
  expect(codes(merged)).toEqual(codes(report));
  const { drawnShare, warnings } = report;
  expect(formatReport(report)).toBe(formatReport({ ...merged, drawnShare, warnings }));
});

test.each(samples(/pending\.json$/))('joinRoom accepts %s', (path) => {
  const pending = readJson(path);
  expect(GAMES.hourglass.joinRoom(() => undefined, { pending }).getState().online.pending).toEqual(pending);
});

test.each(samples(/reviewed-game\.json$/))('createReplay accepts the reviews in %s', (path) => {
  const { record, reviews } = readJson(path);
  const replay = GAMES[record.start.kind].createReplay(record, { reviews });
  expect(reviews.map(({ ply }) => (replay.seek(ply + 1), replay.getState().review))).toEqual(reviews);
});
