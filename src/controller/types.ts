// The types that make up a controller's state. Every entry point that creates a controller re-exports them.

export type { Phrase, Phrases, TextValues, WordingOptions } from '../core/wording';
export type { Pace } from '../match/options';
export type * from '../record/types';
export type { Cue } from '../ui/cues';
export type { Mark } from '../ui/input';
export type { PieceView, PointView, Prompt, View } from '../ui/view';
export type {
  Controller,
  ControllerAction,
  ControllerBot,
  ControllerOptions,
  ControllerSettings,
  ControllerState,
  DisplayOptions,
  GameResult,
  PieceCue,
} from './controller';
