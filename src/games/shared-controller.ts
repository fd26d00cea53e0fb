// The types that every entry point with a controller offers under the same names.

export type {
  Action,
  Controller,
  ControllerBot,
  ControllerOptions,
  ControllerState,
  GameResult,
  OnlineStatus,
} from '../controller/controller';
