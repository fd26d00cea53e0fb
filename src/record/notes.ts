// What an author adds to a line of play: comments, marks and variations.

import type { Move } from '../core/game';

/** A remark in a record. */
export interface RecordComment {
  /** How many moves come before it. */
  readonly ply: number;
  readonly text: string;
}

/** A judgement of a move or a position. */
export interface RecordMark {
  /** How many moves come before it, so the last of them is the one that it judges. */
  readonly ply: number;
  /** PGN's number for it, from 0 to 255. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  readonly nag: number;
}

/** Another way to go on. Every `ply` in it counts from the start of the game. */
export interface Variation<P extends string = string> {
  /** How many moves come before its first. */
  readonly ply: number;
  readonly moves: readonly Move<P>[];
  readonly comments?: readonly RecordComment[];
  readonly marks?: readonly RecordMark[];
  readonly variations?: readonly Variation<P>[];
}

export type Notes<P extends string = string> = Pick<Variation<P>, 'comments' | 'marks' | 'variations'>;

export const MAX_NAG = 255;

// Each of these holds for a whole record, with all its variations.
export const MAX_COMMENTS = 10_000;
export const MAX_MARKS = 10_000;
export const MAX_VARIATION_MOVES = 50_000;

/** How deep variations may lie inside each other. */
export const MAX_NESTING = 64;

/** The signs for the marks from 1 to 6, which are written on to their move. */
export const MOVE_SIGNS = ['!', '?', '!!', '??', '!?', '?!'];

/** The lists that are not empty. */
export function presentNotes<P extends string>({ comments, marks, variations }: Notes<P>): Notes<P> {
  return {
    ...(comments?.length && { comments }),
    ...(marks?.length && { marks }),
    ...(variations?.length && { variations }),
  };
}

/** The list with `more` in their places, each after those of its ply that were there. */
export function inPlyOrder<T extends { readonly ply: number }>(list: readonly T[] = [], ...more: T[]): T[] {
  return [...list, ...more].sort((a, b) => a.ply - b.ply);
}

export function countComments({ comments = [], variations = [] }: Notes): number {
  return variations.reduce((total, variation) => total + countComments(variation), comments.length);
}
