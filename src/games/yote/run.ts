/**
 * Yoté's solo ladder. The player is Red, and each level brings a deeper rival and a shorter game.
 *
 * @module hourglass-jump/yote/run
 */

export * from './run/run';
export type * from '../shared-controller';
export { createController } from './run/controller';
