// Loads the package from a build: either the working tree's, or that of a git ref.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyGame, GameDefinition, Move } from 'hourglass-jump';
import type { Analysis, MoveReview, SearchResult } from 'hourglass-jump/bot';
import type { GameRecord } from 'hourglass-jump/record';

/**
 * A built copy of the package: the working tree, or the version that `--against` names. Benchmarks receive the latter
 * as their `against` parameter.
 */
export interface Build {
  /** The title of this build's column in a table. */
  readonly name: string;
  /** The folder that holds its `package.json` and `dist`. */
  readonly root: string;
}

export const CURRENT: Build = { name: 'working tree', root: process.cwd() };

/** Thrown when a build is too old, or too new, to have what a benchmark needs. */
export class MissingFeature extends Error {}

/** A game and a board. */
export interface Variant {
  readonly name: string;
  /** The C++ baseline's name for the variant. */
  readonly id: 'classic' | 'tall' | 'yote';
  /** The entry point of the game's rules, as a key of `exports` in `package.json`. */
  readonly entry: '.' | './yote';
  /** The options of `createGame`. */
  readonly options: Record<string, string | number>;
}

/** What a workload runs on. */
export interface Subject {
  readonly build: Build;
  readonly variant: Variant;
}

export const CLASSIC: Variant = { name: 'Classic', id: 'classic', entry: '.', options: {} };
export const TALL: Variant = { name: 'Tall', id: 'tall', entry: '.', options: { board: 'tall' } };
export const YOTE: Variant = { name: 'Yoté', id: 'yote', entry: './yote', options: {} };
export const YOTE_MIDDLEGAME: Variant = {
  ...YOTE,
  name: 'Yoté middlegame',
  options: { position: '1b1b2/b1r1b1/1rb1r1/b2b1r/1r4 r 4 3 24' },
};

/** The functions that the rules of both games export. */
export interface Rules extends Pick<
  GameDefinition,
  'createGame' | 'legalMoves' | 'validateMove' | 'outcome' | 'formatPosition'
> {
  formatMove(move: Move): string;
  play(game: AnyGame, move: Move): AnyGame;
  restoreGame: GameDefinition['restoreGame'];
  perft(game: AnyGame, depth: number): number;
}

/** The functions that the bots of both games export. */
export interface Bot {
  chooseMove(game: AnyGame, options: object): Move;
  search(game: AnyGame, options: object): SearchResult;
  hint(game: AnyGame): Move;
  analyse(game: AnyGame, options: object): Analysis[];
  review(record: GameRecord, options?: object): MoveReview[];
}

interface Manifest {
  readonly exports: Record<string, { readonly import: string } | undefined>;
  readonly bin: { readonly 'hourglass-jump': string };
}

function manifestOf(build: Build): Manifest {
  return JSON.parse(readFileSync(join(build.root, 'package.json'), 'utf8')) as Manifest;
}

export function cliPath(build: Build): string {
  return join(build.root, manifestOf(build).bin['hourglass-jump']);
}

export function hasEntry(build: Build, entry: string): boolean {
  return entry in manifestOf(build).exports;
}

/** The file behind an entry point such as `./yote/bot`. */
export function entryPath(build: Build, entry: string): string {
  const target = manifestOf(build).exports[entry];
  if (!target) throw new MissingFeature(`${build.name} has no entry point hourglass-jump${entry.slice(1)}.`);
  return join(build.root, target.import);
}

/** Imports an entry point, and checks that it exports the name that the caller needs. */
export async function load<T>(build: Build, entry: string, needed: keyof T & string): Promise<T> {
  const module = (await import(pathToFileURL(entryPath(build, entry)).href)) as T;
  if (module[needed] === undefined) {
    throw new MissingFeature(`${build.name} has no ${needed} in hourglass-jump${entry.slice(1)}.`);
  }
  return module;
}

export function loadRules(build: Build, variant: Variant): Promise<Rules> {
  return load<Rules>(build, variant.entry, 'createGame');
}

export function loadBot(build: Build, variant: Variant, needed: keyof Bot): Promise<Bot> {
  return load<Bot>(build, `${variant.entry}/bot`, needed);
}
