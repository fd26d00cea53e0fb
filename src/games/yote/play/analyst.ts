import type { Analyst } from '../../../engine/analysis';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { brain } from './evaluation';

export const analyst: Analyst<Game, Point> = { brain };
