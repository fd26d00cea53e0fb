// Runs the properties of the rules again, on many more cases than `npm test` has time for, from other seeds.

import { describe } from 'vitest';
import { fc } from '../support/games';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_102), numRuns: 1500 });

describe('the specification', () => import('../library/rules/specification.test'));
describe('the invariants', () => import('../library/rules/properties.test'));
