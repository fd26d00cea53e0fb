// The rules of both games and of a match, each stated as a property. docs/rules.md gives the same rules in prose.
//
// The expectations use only the lines drawn below and the text of a position, so they share nothing with the engine.
// They take the options from the rule set that was asked for, and never from the game that the engine made.

import { describe, expect, test } from 'vitest';
import { anyGame, choices, fc, GAMES, playOut, RULE_SETS } from '../../support/games';

const linesOf = (text) => text.split(', ').map((line) => line.split(' '));
const rows = (files, ranks) => [...ranks].map((rank) => [...files].map((file) => file + rank));
const columns = (files, ranks) => [...files].map((file) => [...ranks].map((rank) => file + rank));

const BOARDS = {
  classic: {
    lines: [...rows('abc', '1245'), ...linesOf('b1 b2 b3 b4 b5, a1 a2 b3 c4 c5, c1 c2 b3 a4 a5')],
    neck: 'b3',
    start: 'bbb/bbb/./rrr/rrr r 0',
    standOff: 40,
  },
  tall: {
    lines: [
      ...rows('abc', '12346789'),
      ...columns('b', '123456789'),
      ...linesOf('a1 a2 a3 a4 b5 c6 c7 c8 c9, c1 c2 c3 c4 b5 a6 a7 a8 a9'),
    ],
    neck: 'b5',
    start: 'bbb/bbb/bbb/..././.../rrr/rrr/rrr r 0',
    standOff: 60,
  },
  yote: {
    lines: [...rows('abcdef', '12345'), ...columns('abcdef', '12345')],
    start: '....../....../....../....../...... r 12 12 0',
  },
};

const other = (side) => (side === 'red' ? 'blue' : 'red');
const sorted = (items) => [...new Set(items)].sort();

/** Reads position text: the points of the side to move and of its rival, the hands, and the last counter. */
function read(api, game) {
  const [board, letter, ...counters] = api.formatPosition(game).split(' ');
  const ranks = board.split('/').reverse();
  const pointsOf = (sign) =>
    ranks.flatMap((row, rank) =>
      [...row].flatMap((each, file) =>
        each === sign ? (row.length === 1 ? 'b' : 'abcdef'[file]) + (rank + 1) : [],
      ),
    );
  const hands = counters.length > 1 ? counters.slice(0, 2).map(Number) : [0, 0];
  const [own, rival] = (letter === 'r' ? ['r', 'b'] : ['b', 'r']).map(pointsOf);
  const [hand, rivalHand] = letter === 'r' ? hands : hands.reverse();
  const turn = letter === 'r' ? 'red' : 'blue';
  return { turn, own, rival, empty: pointsOf('.'), hand, rivalHand, counter: Number(counters.at(-1)) };
}

/** Returns each direction from a point, as the next point and the point behind that. */
const directions = (lines, point) =>
  lines.flatMap((line) => {
    const at = line.indexOf(point);
    return at < 0 ? [] : [1, -1].map((step) => [line[at + step], line[at + 2 * step]]);
  });

const slidesIn = (lines, { own, empty }) =>
  own.flatMap((from) =>
    directions(lines, from).flatMap(([to]) => (empty.includes(to) ? `${from}-${to}` : [])),
  );

/** Returns every chain of hops over `prey`. A jumped piece leaves at once, and so does the jumping piece. */
function chainsIn(lines, { own, empty }, prey) {
  const extend = (path, jumped) =>
    directions(lines, path.at(-1)).flatMap(([over, to]) => {
      const isFree = empty.includes(to) || jumped.includes(to) || to === path[0];
      if (!prey.includes(over) || jumped.includes(over) || !isFree) return [];
      const [longerPath, moreJumped] = [
        [...path, to],
        [...jumped, over],
      ];
      const longer = extend(longerPath, moreJumped);
      return [{ text: longerPath.join('x'), jumped: moreJumped, isFinished: longer.length === 0 }, ...longer];
    });
  return own.flatMap((from) => extend([from], []));
}

const textsOf = (chains) => sorted(chains.map(({ text }) => text));

describe.each(RULE_SETS)('$name', (set) => {
  const { api, kind, rules } = set;
  const { lines, neck, start, standOff } = BOARDS[rules.board ?? kind];
  const legal = (game, wanted) => api.legalMoves(game).filter((move) => move.kind === wanted);
  const texts = (moves) => sorted(moves.map((move) => api.formatMove(move)));
  const chainsOf = (position) =>
    chainsIn(
      lines,
      position,
      position.rival.filter((point) => !(rules.safeCentre && point === neck)),
    );
  const totals = ({ own, rival, hand, rivalHand }) => [own.length + hand, rival.length + rivalHand];

  /** States a property of every position. */
  const always = (name, check, games = anyGame(set)) =>
    test(name, () => fc.assert(fc.property(games, (game) => void check(game, read(api, game)))));
  /** States a property of every position of a game in progress. */
  const inPlay = (name, check) =>
    always(
      name,
      check,
      anyGame(set).filter((game) => !api.outcome(game)),
    );
  /** States a property of every move. A position with thousands of moves gives a sample of them. */
  const everyMove = (name, check) =>
    inPlay(name, (game, before) => {
      const moves = api.legalMoves(game);
      const sample = moves.filter((_, index) => index % Math.ceil(moves.length / 12) === 0);
      for (const move of sample) check(move, before, read(api, api.play(game, move)));
    });

  test('the game starts from the usual position', () =>
    expect(api.formatPosition(api.createGame(rules))).toBe(start));

  everyMove(
    'a move takes one piece along its path, removes its captures and passes the turn',
    (move, before, after) => {
      const unmoved = before.own.filter((point) => point !== move.path[0]);
      expect([after.turn, sorted(after.rival), sorted(after.own)]).toEqual([
        other(before.turn),
        sorted([...unmoved, move.path.at(-1)]),
        sorted(before.rival.filter((point) => !move.captures.includes(point))),
      ]);
    },
  );

  inPlay(
    rules.mustJump
      ? 'a piece slides to an empty neighbour, but no slide is legal beside a jump'
      : 'a piece slides to an empty neighbour, even when it could jump',
    (game, position) => {
      const isForced = rules.mustJump && chainsOf(position).length > 0;
      expect(texts(legal(game, 'slide'))).toEqual(isForced ? [] : sorted(slidesIn(lines, position)));
    },
  );

  always('a finished game has no legal move', (game) =>
    expect(api.legalMoves(game).length === 0).toBe(api.outcome(game) !== null),
  );

  if (kind === 'hourglass') {
    inPlay(
      rules.mustJump
        ? 'any finished chain is legal, and no chain stops early'
        : 'every prefix of a chain is legal',
      (game, position) => {
        const allowed = chainsOf(position).filter(({ isFinished }) => isFinished || !rules.mustJump);
        expect(texts(legal(game, 'jump'))).toEqual(textsOf(allowed));
      },
    );

    inPlay('a chain captures the pieces that it passes over, in order', (game, position) => {
      for (const move of legal(game, 'jump')) {
        expect(move.captures).toEqual(
          chainsOf(position).find(({ text }) => text === move.path.join('x')).jumped,
        );
      }
    });

    if (rules.safeCentre) {
      inPlay('the piece on the neck is never captured', (game) =>
        expect(api.legalMoves(game).flatMap(({ captures }) => captures)).not.toContain(neck),
      );
    }

    everyMove('a capture resets the stand-off count, and a slide adds one', (move, before, after) =>
      expect(after.counter).toBe(move.kind === 'jump' ? 0 : before.counter + 1),
    );

    always(
      `the game ends by capture, then by being stuck, then after ${standOff} slides`,
      (game, position) => {
        const winner = other(position.turn);
        const endings = [
          position.own.length === 0 && { winner, reason: 'captured' },
          slidesIn(lines, position).length + chainsOf(position).length === 0 && { winner, reason: 'stuck' },
          position.counter >= standOff && { winner: null, reason: 'stand-off' },
        ];
        expect(api.outcome(game)).toEqual(endings.find(Boolean) ?? null);
      },
      endgames(set),
    );
    return;
  }

  inPlay('a piece in hand drops on any empty square', (game, { hand, empty }) =>
    expect(texts(legal(game, 'drop'))).toEqual(hand > 0 ? sorted(empty.map((point) => `@${point}`)) : []),
  );

  everyMove('only a drop changes a hand, and every move counts towards the limit', (move, before, after) =>
    expect([after.rivalHand, after.hand, after.counter]).toEqual([
      before.hand - (move.kind === 'drop' ? 1 : 0),
      before.rivalHand,
      before.counter + 1,
    ]),
  );

  inPlay(
    rules.multiJump ? 'a piece may jump again, or stop after any hop' : 'a turn has one jump',
    (game, position) => {
      const allowed = chainsOf(position).filter(({ jumped }) => rules.multiJump || jumped.length === 1);
      expect(sorted(legal(game, 'jump').map(({ path }) => path.join('x')))).toEqual(textsOf(allowed));
    },
  );

  inPlay(
    'each hop takes two pieces whenever there are two, and the second can be any piece',
    (game, position) => {
      const jumps = legal(game, 'jump');
      for (const { text, jumped } of chainsOf(position).filter(
        (chain) => rules.multiJump || chain.jumped.length === 1,
      )) {
        const moves = jumps.filter(({ path }) => path.join('x') === text);
        const survivors = position.rival.filter((point) => !jumped.includes(point));
        const removals = Math.min(jumped.length, survivors.length);
        let ways = 1;
        for (let chosen = 0; chosen < removals; chosen++) {
          ways = (ways * (survivors.length - chosen)) / (chosen + 1);
        }
        const isWhole = ({ captures }) =>
          String(captures.slice(0, jumped.length)) === String(jumped) &&
          new Set(captures.filter((point) => position.rival.includes(point))).size ===
            jumped.length + removals;
        expect([texts(moves).length, moves.every(isWhole)]).toEqual([ways, true]);
      }
    },
  );

  always(
    'the game ends by capture, then by the three-piece draw, the move limit and being stuck',
    (game, position) => {
      const [own, rival] = totals(position);
      const mover = other(position.turn);
      const leader = own === rival ? null : own > rival ? position.turn : mover;
      const isStuck = position.hand + slidesIn(lines, position).length + chainsOf(position).length === 0;
      const endings = [
        own === 0 && { winner: mover, reason: 'captured' },
        rules.threePieceDraw && own <= 3 && rival <= 3 && { winner: null, reason: 'stand-off' },
        position.counter >= 2 * rules.moveLimit && { winner: leader, reason: 'move-limit' },
        isStuck && { winner: rules.countWhenStuck ? leader : mover, reason: 'stuck' },
      ];
      expect(api.outcome(game)).toEqual(endings.find(Boolean) ?? null);
    },
    endgames(set),
  );
});

/** Generates positions that are often finished, in several ways at once. Random play seldom ends with a side stuck. */
function endgames(set) {
  const { api, kind, rules } = set;
  const limit = BOARDS[rules.board]?.standOff ?? 2 * rules.moveLimit;
  const boards = {
    classic: ['.../.../b/bb./rbb', 'bbb/bbb/r/r.r/rrr', '.../.b././.../...', 'b../.../r/.../...'],
    tall: [
      '.../.../.../..././b../b../b../rbb',
      '.../.../.../.../b/.../.../.../...',
      'b../.../.../.../r/.../.../.../...',
    ],
    yote: [
      '6/6/b5/b5/rbb3',
      'rrrrrr/rrrrrr/bbbbbb/bbbbbb/6',
      '6/6/2b3/6/6',
      'bbb3/6/6/6/rrr3',
      'rrrbb1/rrbb2/rbb3/bb4/b5',
    ],
  }[rules.board ?? kind];
  const composed = fc
    .tuple(fc.constantFrom(...boards), fc.constantFrom('r', 'b'), fc.constantFrom(0, limit - 1, limit))
    .map(([board, turn, counter]) => `${board} ${turn} ${kind === 'yote' ? '0 0 ' : ''}${counter}`)
    // The side that has just moved must have a piece.
    .filter((position) => position.includes('r'))
    .map((position) => api.createGame({ ...rules, position }));
  return fc.oneof(anyGame(set), composed);
}

describe.each([
  ['hourglass', { position: '.../b.b/./.r./r.. r 34' }],
  ['yote', { moveLimit: 6 }],
])('a match of %s', (kind, rules) => {
  const api = GAMES[kind];
  const winnerOf = ({ result }) => ({ '1-0': 'red', '0-1': 'blue' })[result] ?? null;
  const winsOf = ({ records }, side) => records.filter((record) => winnerOf(record) === side).length;

  /** Plays random games until the match is over, and returns the match after each of them. */
  function afterEachGame(options, picks) {
    let match = api.createMatch({ ...rules, ...options });
    const matches = [];
    for (let ply = 0; matches.length < 12; ply++) {
      const legal = api.legalMoves(match.game);
      const jumps = legal.filter((move) => move.kind === 'jump');
      const moves = jumps.length > 0 ? jumps : legal;
      match = api.playMatch(match, moves[(picks[ply % picks.length] + ply) % moves.length]);
      if (match.status === 'playing') continue;
      matches.push(match);
      if (match.status === 'over') break;
      match = api.nextGame(match);
    }
    return matches;
  }

  const everyMatch = (name, check) =>
    test(name, () => {
      const options = fc.record({ games: fc.constantFrom(1, 3), seed: fc.nat() });
      const picks = choices(40).filter(({ length }) => length > 0);
      fc.assert(
        fc.property(options, picks, (...args) =>
          afterEachGame(...args).forEach((match) => check(match, args[0])),
        ),
      );
    });

  test('the first starter is drawn at random, unless it is given', () => {
    const starters = (options) =>
      sorted(fc.sample(fc.nat(), 60).map((seed) => api.createMatch({ seed, ...options }).game.turn));
    expect([starters({}), starters({ starter: 'blue' })]).toEqual([['blue', 'red'], ['blue']]);
  });

  everyMatch('the loser starts the next game, and after a draw the other player does', ({ records }) =>
    records
      .slice(1)
      .forEach(({ start }, index) =>
        expect(start.turn).toBe(other(winnerOf(records[index]) ?? records[index].start.turn)),
      ),
  );

  everyMatch("a game's result is its outcome, and a draw never counts", (match) => {
    expect(winnerOf(match.records.at(-1))).toBe(api.outcome(match.game).winner);
    expect(match.wins).toEqual({ red: winsOf(match, 'red'), blue: winsOf(match, 'blue') });
  });

  everyMatch(
    'a single game ends at one win and a best of three at two, and never in a draw',
    (match, { games }) => {
      const winner = ['red', 'blue'].find((side) => winsOf(match, side) === (games === 3 ? 2 : 1)) ?? null;
      expect([match.winner, match.status]).toEqual([winner, winner ? 'over' : 'between-games']);
    },
  );

  everyMatch('the loser starts a rematch', (match) => {
    if (match.status !== 'over') return;
    const controller = api.createController(match);
    controller.next();
    expect(controller.getState().value.game.turn).toBe(other(match.winner));
  });
});

describe('a match of Hourglass Jump', () => {
  const api = GAMES.hourglass;
  const opponents = fc.constantFrom('friend', 'online', { level: 'easy' }, { level: 'hard', side: 'red' });
  const matches = fc.tuple(fc.boolean(), opponents, choices(60)).map(([isTournament, opponent, picks]) => {
    const start = api.createMatch({ ...(isTournament && api.TOURNAMENT), opponent, seed: picks.length });
    return {
      isTournament,
      opponent,
      match: playOut(api, start.game, picks).moves.reduce(api.playMatch, start),
    };
  });

  test('a finished move is final in a tournament and online', () =>
    fc.assert(
      fc.property(matches, ({ isTournament, opponent, match }) => {
        if (isTournament || opponent === 'online') {
          expect(api.canUndo(match)).toBe(false);
          expect(() => api.undoMatch(match)).toThrow(expect.objectContaining({ code: 'no-undo' }));
        } else if (match.records[0].moves.length > 1) {
          expect(api.undoMatch(match).records[0].moves.length).toBeLessThan(match.records[0].moves.length);
        }
      }),
    ));

  test("a hint costs 20 coins, only on the player's turn against the bot, and never in a tournament", () =>
    fc.assert(
      fc.property(matches, fc.integer({ min: 15, max: 40 }), ({ isTournament, opponent, match }, coins) => {
        const isPlayersTurn =
          opponent.level && match.status === 'playing' && match.game.turn !== (opponent.side ?? 'blue');
        const isSold = !!isPlayersTurn && !isTournament && coins >= 20;
        expect(api.buyHint(match, { coins })).toMatchObject(
          isSold ? { coins: coins - 20, showMs: 2000 } : { ok: false },
        );
      }),
    ));

  test('a call-out names two captures, three or more, or the last piece, unless call-outs are off', () =>
    fc.assert(
      fc.property(anyGame(RULE_SETS[0]), fc.boolean(), (game, callOuts) => {
        for (const move of api
          .legalMoves(game)
          .filter(({ kind }) => kind === 'jump')
          .slice(0, 3)) {
          const match = api.createMatch({ position: api.formatPosition(game), callOuts });
          const controller = api.createController(match, { pace: { countdown: [] } });
          controller.play(move);
          const count = move.captures.length;
          const names = [
            count === read(api, game).rival.length && 'clean-sweep',
            count > 2 && 'triple-jump',
            count === 2 && 'double-jump',
          ];
          const expected = callOuts ? names.find(Boolean) : undefined;
          expect(controller.getState().cues.find(({ type }) => type === 'call-out')?.name).toBe(expected);
        }
      }),
    ));
});
