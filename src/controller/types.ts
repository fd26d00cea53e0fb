// The types that every entry point with a controller offers under the same names.

export type {
  ControllerAction,
  Controller,
  ControllerBot,
  ControllerOptions,
  ControllerState,
  GameResult,
  OnlineStatus,
} from './controller';
