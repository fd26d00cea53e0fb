import { describe, expect, test } from 'vitest';
import { en } from '../../../src/exports/locale/en';
import { fr } from '../../../src/locale/fr';
import { describeOptions, describeRules, formatOptions } from '../../../src/exports/options';
import { createRecord, declareResult } from '../../../src/exports/record';
import { createInput, cues, explain, renderSvg, tap, tapRefusal, view } from '../../../src/exports/ui';
import { anyGame, choices, expectError, fc, GAMES, RULE_SETS } from '../../support/games';

const { hourglass, yote } = GAMES;
const inputAfter = ({ definition, createGame }, options, taps = []) =>
  taps.reduce(
    (input, point) => tap(definition, input, point),
    createInput(definition, createRecord(definition, createGame(options))),
  );

/** Replaces each phrase with § and its placeholders, so any word left in the output must be hard-coded. */
const PLACEHOLDERS_ONLY = Object.fromEntries(
  Object.entries(en).map(([key, phrase]) => [
    key,
    `§${typeof phrase === 'string' ? (phrase.match(/\{\w+\}/g)?.join(' ') ?? '') : ''}`,
  ]),
);

test('the French wording has the same keys and placeholders as the English', () => {
  const placeholders = (phrase) =>
    typeof phrase === 'string' ? [...new Set(phrase.match(/\{\w+\}/g))].sort() : 'a function';
  const shape = (wording) =>
    Object.fromEntries(Object.entries(wording).map(([key, phrase]) => [key, placeholders(phrase)]));
  expect(shape(fr)).toEqual(shape(en));
});

test.each(['hourglass', 'yote'])(
  'the %s options page, option labels and rule sheet take all their text from the wording',
  (game) => {
    const page = formatOptions('md', {
      game,
      wording: PLACEHOLDERS_ONLY,
      pictureUrl: (_, svg) => svg.replace(/<title>.*<\/title>|<[^>]*>/g, ' '),
    });
    const labels = describeOptions(game, PLACEHOLDERS_ONLY).flatMap(
      ({ label, effect, defaultLabel, choices }) => [
        label,
        effect,
        defaultLabel,
        choices?.map(({ label }) => label),
      ],
    );
    const sheet = describeRules(
      game,
      game === 'yote' ? { ...yote.TRADITIONAL, games: 3 } : { safeCentre: true },
      PLACEHOLDERS_ONLY,
    );
    expect([page.replace(/`[^`]*`/g, ''), labels, sheet.map(Object.values)].join().match(/[a-z]{2,}/gi)).toBe(
      null,
    );
  },
);

test('a phrase can be a function, and phrases are escaped in SVG, HTML and Markdown', () => {
  const wording = {
    hourglassGoal: ({ pieces }) => `${pieces > 6 ? 'many' : 'few'}`,
    toMove: '<b>',
    boardLabel: '<i>|*x*',
  };
  expect(describeRules('hourglass', { board: 'tall' }, wording)[0].text).toBe('many');
  expect(renderSvg(hourglass.definition, hourglass.createGame(), { wording })).not.toContain('<b>');
  expect(formatOptions('html', { wording })).not.toContain('<i>');
  expect(formatOptions('md', { wording })).toContain(String.raw`| \<i\>\|\*x\* `);
  expectError(() => formatOptions('md', { wording: { gaol: 'x' } }), 'bad-option', 'gaol');
});

test('refusals, warnings and call-outs are translated, and default to English without a wording', () => {
  const game = hourglass.createGame();
  const refusal = hourglass.validateMove(game, 'b4-b3');
  expect(refusal.details).toEqual({ points: ['b4'], side: 'red' });
  expect([explain(refusal), explain(refusal, fr)]).toEqual([
    refusal.message,
    'C’est à Rouge de jouer, et il n’a pas de pion en b4.',
  ]);
  expect(explain({ code: refusal.code, message: refusal.message }, fr)).toBe(refusal.message);
  expect(() => hourglass.play(game, 'b4-b3')).toThrow(expect.objectContaining({ details: refusal.details }));
  const [warning] = hourglass.ruleWarnings({ safeCentre: true });
  expect([explain(warning, en), explain(warning, fr)]).toEqual([
    warning.message,
    fr.classicSafeCentreMessage,
  ]);
  const chain = hourglass.createGame({ position: 'b../.b./b/rb./... r 0' });
  expect(cues(hourglass.definition, chain, 'a2xc2xa4', { wording: fr }).at(-1).text).toBe(
    fr.doubleJumpCallOut,
  );
});

test.each([
  [hourglass, {}, [], 'pick'],
  [hourglass, {}, ['b2'], 'land'],
  [hourglass, {}, ['b2', 'b3'], 'wait'],
  [hourglass, { mustJump: true, position: 'b.b/rbb/./r.b/.br r 0' }, [], 'must-capture'],
  [hourglass, { mustJump: true, position: 'b../.b./b/rb./... r 0' }, ['a2', 'c2'], 'go-on'],
  [hourglass, { position: 'b../.b./b/rb./... r 0' }, ['a2', 'c2'], 'go-on-or-stop'],
  [hourglass, { safeCentre: true }, ['b2', 'b3'], 'over'],
  [yote, {}, [], 'drop'],
  [yote, { position: 'b5/6/6/2rb2/6 r 1 0 30' }, [], 'pick-or-drop'],
  [yote, { position: 'b5/6/6/2rb2/6 r 1 0 30' }, ['c2', 'e2'], 'remove'],
])('view gives the prompt kind $3 after the taps $2', (api, options, taps, kind) => {
  expect(view(api.definition, inputAfter(api, options, taps)).prompt.kind).toBe(kind);
});

test('view reports the layout, the side on each point, the remaining moves and a declared result', () => {
  const input = inputAfter(yote, { moveLimit: 20, position: 'b5/6/6/2rb2/6 b 1 0 31' });
  const shown = view(yote.definition, input);
  expect(shown).toMatchObject({
    layout: 'cells',
    result: null,
    remaining: { unit: 'moves', count: 5, text: '5 moves left' },
  });
  expect(shown.points.flatMap(({ point, side }) => (side ? point + side : []))).toEqual([
    'a5blue',
    'c2red',
    'd2blue',
  ]);
  const resigned = createInput(yote.definition, declareResult(input.record, '1-0'));
  expect(view(yote.definition, resigned)).toMatchObject({
    result: { winner: 'red' },
    remaining: null,
    prompt: { text: 'Red wins.' },
  });
  expect(view(hourglass.definition, inputAfter(hourglass, { board: 'tall' }))).toMatchObject({
    layout: 'crossings',
    remaining: { count: 60 },
  });
});

describe.each(RULE_SETS.map((set) => [set.name, set]))('tap refusals and wording for %s', (_, set) => {
  test('every ignored tap has a refusal, and all text comes from the wording', () => {
    const { definition } = set.api;
    fc.assert(
      fc.property(anyGame(set), choices(4), (game, picks) => {
        let input = createInput(definition, createRecord(definition, game));
        for (const pick of picks) {
          const marked = view(definition, input).points.filter(({ mark }) => mark);
          if (marked.length > 0) input = tap(definition, input, marked[pick % marked.length].point);
        }
        const { points, status, prompt, remaining } = view(definition, input, { wording: PLACEHOLDERS_ONLY });
        const texts = [status, prompt.text, remaining?.text];
        for (const { point, label } of points) {
          const refusal = tapRefusal(definition, input, point);
          expect(refusal !== null).toBe(tap(definition, input, point) === input);
          texts.push(label, refusal && explain(refusal, PLACEHOLDERS_ONLY));
        }
        expect(texts.join()).not.toMatch(/[a-z]{2}/i);
      }),
      { numRuns: 20 },
    );
  });
});

test('an empty phrase in a wording falls back to English', () => {
  const wording = Object.fromEntries(Object.keys(en).map((key) => [key, '']));
  const input = inputAfter(hourglass, {});
  expect(view(hourglass.definition, input, { wording })).toEqual(view(hourglass.definition, input));
  expect(formatOptions('md', { wording })).toBe(formatOptions('md'));
});

test.each(['\ud83d', '\ude00', '\uffff'])(
  'the invalid character %j in a translation is written as U+FFFD',
  (broken) => {
    const wording = { toMove: `😀${broken}`, pageTitle: `😀${broken}` };
    const texts = ['md', 'html'].map((format) => formatOptions(format, { wording }));
    for (const text of [...texts, renderSvg(hourglass.definition, hourglass.createGame(), { wording })]) {
      expect([text.includes('😀\ufffd'), /[\ud800-\udfff\uffff]/u.test(text)]).toEqual([true, false]);
    }
  },
);

test.each([
  [false, 'Blue: no slide is possible, so jump.'],
  [true, 'Blue: a jump is due.'],
])('with mustJump %s and only a jump available, the prompt is "%s"', (mustJump, text) => {
  const input = inputAfter(hourglass, { mustJump, position: 'bbb/bbb/r/r.r/rrr b 1' });
  expect(view(hourglass.definition, input).prompt).toEqual({ kind: 'must-capture', text });
});

test('tapping a piece to remove while the jump chain can continue tells the player to stop first', () => {
  const input = inputAfter(yote, { multiJump: true, position: 'b4b/6/4b1/2rb2/6 r 0 0 30' }, ['c2', 'e2']);
  const refusal = tapRefusal(yote.definition, input, 'a5');
  expect([explain(refusal), explain(refusal, fr)]).toEqual([en.stopFirstMessage, fr.stopFirstMessage]);
});

test.each([
  [hourglass, { starter: 'red', position: 'bbb/bbb/./rrr/rrr b 0' }, '« Qui commence » ne s’accorde pas'],
  [hourglass, { seed: 1.5 }, '« Graine » doit être un nombre entier'],
  [hourglass, { board: 'round' }, '« Pions par camp » ne peut pas'],
  [hourglass, { opponent: 'bot' }, '« Adversaire » ne peut pas'],
  [hourglass, { tournament: true, mustJump: true }, '« Prise obligatoire » ne se choisit pas'],
  [hourglass, { position: 'bbb' }, 'Il faut les rangées'],
  [hourglass, { position: 'bbb/bxb/./rrr/rrr r 0' }, '"x" n’est pas un pion'],
  [hourglass, { position: 'bbb/./rrr r 0' }, 'Aucun plateau n’a 3 rangées'],
  [hourglass, { position: 'bbb/bb/./rrr/rrr r 0' }, 'La rangée 4 a 2 emplacements, et il en faut 3'],
  [hourglass, { position: 'bbb/bbb/r/rrr/rrr r 0' }, 'Rouge a plus de 6 pions'],
  [hourglass, { position: '3/3/1/3/rrr r 0' }, 'Bleu vient de jouer'],
  [hourglass, { position: 'bbb/bbb/./rrr/rrr r 40' }, 'déjà terminée'],
  [yote, { position: '6/6/6/6/6 r 12 12 121' }, 'Le dernier compteur'],
  [yote, { moveLimit: 0 }, '« Limite de coups » doit être un nombre entier de 1 à 1000'],
])('explain translates the error for the options $1 into French', (api, options, words) => {
  const explained = expect.toSatisfy((error) => explain(error, fr).includes(words));
  expect(() => api.createMatch(options)).toThrow(explained);
});
