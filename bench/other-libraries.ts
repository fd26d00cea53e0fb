// Workloads for the npm libraries that we compare with. Each imports its library only when it is used.

import type { EnglishDraughts } from 'rapid-draughts/english';
import { createRandom } from './random';
import type { Work } from './harness/process';

type DraughtsGame = ReturnType<typeof EnglishDraughts.setup>;

export async function chessPerft({ depth }: { depth: number }): Promise<Work> {
  const { Chess, debug } = await import('chessops');
  return () => debug.perft(Chess.default(), depth);
}

/** Parses a FEN, then validates a move and plays it. */
export async function chessValidation({ requests }: { requests: number }): Promise<Work> {
  const { Chess, fen, makeUci, parseUci } = await import('chessops');
  const random = createRandom();
  const sent: { position: string; move: string }[] = [];
  let chess = Chess.default();
  while (sent.length < requests) {
    if (chess.isEnd() || chess.fullmoves > 40) chess = Chess.default();
    const moves = [...chess.allDests()].flatMap(([from, targets]) =>
      [...targets].map((to) => ({ from, to })),
    );
    const move = moves[random(moves.length)];
    // A promotion needs a piece to be named, so the game restarts instead.
    const isPromotion = chess.board.pawn.has(move.from) && (move.to < 8 || move.to > 55);
    if (isPromotion || !chess.isLegal(move)) {
      chess = Chess.default();
      continue;
    }
    sent.push({ position: fen.makeFen(chess.toSetup()), move: makeUci(move) });
    chess.play(move);
  }
  const received = JSON.parse(JSON.stringify(sent)) as typeof sent;
  return () =>
    received.filter((request) => {
      const position = Chess.fromSetup(fen.parseFen(request.position).unwrap()).unwrap();
      const move = parseUci(request.move);
      if (!move || !position.isLegal(move)) return false;
      position.play(move);
      return true;
    }).length;
}

export async function draughtsPerft({ depth }: { depth: number }): Promise<Work> {
  const { EnglishDraughts } = await import('rapid-draughts/english');
  function countLeaves(engine: DraughtsGame['engine'], pliesLeft: number): number {
    if (pliesLeft === 1) return engine.moves.length;
    let leaves = 0;
    for (const move of engine.moves) {
      const next = engine.clone();
      next.move(move);
      leaves += countLeaves(next, pliesLeft - 1);
    }
    return leaves;
  }
  return () => countLeaves(EnglishDraughts.setup().engine, depth);
}

export async function draughtsRandomGames({ plies }: { plies: number }): Promise<Work> {
  const { EnglishDraughts } = await import('rapid-draughts/english');
  // By default all its games share one history, which would grow by gigabytes and slow it down.
  const createGame = (): DraughtsGame => EnglishDraughts.setup(undefined, { moves: [], boards: [] });
  return () => {
    const random = createRandom();
    let game = createGame();
    for (let ply = 0; ply < plies; ply++) {
      if (game.status !== 'playing') game = createGame();
      const { moves } = game;
      game.move(moves[random(moves.length)]);
    }
    return plies;
  };
}
