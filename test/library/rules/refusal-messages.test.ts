import { expect, test } from 'vitest';
import { en } from '../../../src/exports/locale/en';
import { fr } from '../../../src/locale/fr';
import { explain } from '../../../src/exports/ui';
import { expectError, GAMES } from '../../support/games';

const { hourglass, yote } = GAMES;
const OPENING = { position: 'bbb/bbb/r/r.r/rrr b 1' };
const CHAIN = { position: 'b../.b./b/rb./... r 0' };
const YOTE = { position: 'b4b/6/4b1/2rb2/6 r 1 0 30' };

test.each([
  [hourglass, OPENING, 'b4-b2', 'no-line', 'b4xb2'],
  [hourglass, OPENING, ' B4 – B2 ', 'no-line', 'b4xb2'],
  [hourglass, OPENING, 'b4b2', 'malformed', 'b4xb2'],
  [hourglass, {}, 'b2xb3', 'no-line', 'b2-b3'],
  [hourglass, {}, 'b2 b3', 'malformed', 'b2-b3'],
  [hourglass, CHAIN, 'a2-c2-a4', 'malformed', 'a2xc2xa4'],
  [hourglass, CHAIN, 'a2xc2-a4', 'malformed', 'a2xc2xa4'],
  [hourglass, { ...CHAIN, mustJump: true }, 'a2-c2', 'no-line', 'a2xc2'],
  [yote, YOTE, 'c2-e2', 'no-line', 'c2xe2'],
  [yote, YOTE, 'c2-e2/a5', 'malformed', 'c2xe2/a5'],
  [yote, YOTE, 'c2xc3', 'no-line', 'c2-c3'],
  [yote, YOTE, 'c4', 'malformed', '@c4'],
  [yote, { ...YOTE, multiJump: true }, 'c2-e2-e4/a5/f5', 'malformed', 'c2xe2xe4/a5/f5'],
])('the refusal of $2 suggests $4', (api, options, typed, code, meant) => {
  const refusal = api.validateMove(api.createGame(options), typed);
  expect(refusal.code).toBe(code);
  for (const wording of [undefined, en]) {
    expect(explain(refusal, wording)).toContain(`. Did you mean ${meant}?`);
  }
  expect(explain(refusal, fr)).toContain(`. Vouliez-vous dire ${meant}`);
  expect(explain(refusal, { ...fr, spellingCause: undefined })).not.toMatch(/mean|Vouliez/);
});

test.each([
  [hourglass, {}, 'b1-b3'],
  [hourglass, {}, 'b3'],
  [hourglass, {}, 'b2-b33'],
  [hourglass, { ...OPENING, safeCentre: true, position: 'bbb/b.b/r/r.r/rrr b 1' }, 'a4-c2'],
  [hourglass, { ...CHAIN, mustJump: true }, 'a2xa1'],
  [yote, YOTE, 'c2-a2'],
  [yote, YOTE, 'd2'],
])('the refusal of $2 suggests nothing, because no other spelling is legal', (api, options, typed) => {
  expect(api.validateMove(api.createGame(options), typed).message).not.toContain('Did you mean');
});

test.each([
  ['c2-d3', 'A step goes one square up, down, left or right, and c2 to d3 does not.'],
  ['c2xe4', 'A jump goes two squares up, down, left or right, and c2 to e4 does not.'],
  ['c2-d2', 'd2 is occupied: a piece can only land on an empty square.'],
  ['@d2', 'd2 is occupied: a piece can only land on an empty square.'],
  ['@g9', '"g9" is not a square on this board.'],
])("Yoté's refusal of %s speaks of steps and squares", (move, message) => {
  const refusal = yote.validateMove(yote.createGame(YOTE), move);
  expect(refusal.message).toBe(message);
  expect(explain(refusal, en) + explain(refusal, fr)).not.toMatch(/slide|point|line|ligne/);
});

test("Yoté's refusal of a position speaks of squares", () => {
  expectError(() => yote.createGame({ position: '6/6/6/6/5 r 12 12' }), 'bad-position', '5 squares');
});
