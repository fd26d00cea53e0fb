// Six bits a rank. A step is a shift by 6 along a file, or by 1 along a rank with the edges masked off.
//
//     a5 … f5     24 … 29
//        ⋮           ⋮
//     a1 … f1      0 …  5
//
// The low bits of `state` hold the hands: the mover's × 16 + the rival's.
//
// Stored games hold these bits, so another layout needs a new `version` and a migration.

export const SQUARES = 0b111111_111111_111111_111111_111111;
export const FILES_A_TO_E = 0b011111_011111_011111_011111_011111;
export const FILES_B_TO_E = 0b011110_011110_011110_011110_011110;

// Two neighbouring squares. Multiplying by a bit shifts the pair to start there.
export const PAIR_ALONG_FILE = 0b1000001;
export const PAIR_ALONG_RANK = 0b11;

export const HAND_BITS = 4;
export const HAND_MASK = 15;

// What one piece in each hand adds to `state`.
export const OWN_HAND_PIECE = 16;
export const RIVAL_HAND_PIECE = 1;

/** Under `threePieceDraw`, the most pieces that each side has in a draw. */
export const DRAWN_PIECES = 3;

/** Each side's, at the start. */
export const PIECES = 12;

// The flags of a kernel's `rules`.
export const MULTI_JUMP = 1;
export const THREE_PIECE_DRAW = 2;
export const COUNT_WHEN_STUCK = 4;

/** With `multiJump`, more moves than any position has. */
export const MAX_CHAIN_MOVES = 16_384;
