import type { Mechanics } from '../../../engine/brain';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { legalMoves, play, validateMove } from '../rules/rules';
import { toNode } from './kernel';
import { kernelFor } from './traditional';

export const mechanics: Mechanics<Game, Point> = { kernelFor, toNode, legalMoves, validateMove, play };
