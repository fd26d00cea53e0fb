import type { Mechanics } from '../../../engine/brain';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { legalMoves, play, validateMove } from '../rules/rules';
import { kernel, toNode } from './kernel';

export const mechanics: Mechanics<Game, Point> = {
  kernelFor: () => kernel,
  toNode,
  legalMoves,
  validateMove,
  play,
};
