// Three bits a row, so one octal digit is one row. The far half is mirrored and the neck fills its row,
// which makes each long line a column: a slide or a hop is a shift, by 3 along a long line or 1 along a row.
//
//     Tall                    Classic         bits
//     c9 b9 a9                                24 25 26
//     c8 b8 a8                                21 22 23
//     c7 b7 a7                c5 b5 a5        18 19 20
//     c6 b6 a6                c4 b4 a4        15 16 17
//     b5 b5 b5   the neck     b3 b3 b3        12 13 14
//     a4 b4 c4                a2 b2 c2         9 10 11
//     a3 b3 c3                a1 b1 c1         6  7  8
//     a2 b2 c2                                 3  4  5
//     a1 b1 c1                                 0  1  2
//
// Stored games hold these bits, so another layout needs a new `version` and a migration.

export const NECK = 0o000070000;
/** The neck's outer two bits. */
export const NECK_SIDES = 0o000050000;
/** The bit that a sum carries into when it overflows the neck. */
export const ABOVE_NECK = 0o000100000;
export const TALL_POINTS = 0o777777777;
export const CLASSIC_POINTS = 0o007777700;

// Columns, less the neck, which has no row to move along.
export const LEFT = 0o111101111;
export const MIDDLE = 0o222202222;
export const RIGHT = 0o444404444;

// Two neighbouring points. Multiplying by a bit shifts the pair to start there.
export const PAIR_ALONG = 0b1001;
export const PAIR_ACROSS = 0b11;

export const CENTRE_LINE = 0o222222222;

// Slides until a stand-off.
export const CLASSIC_STAND_OFF = 40;
export const TALL_STAND_OFF = 60;

// The low bits of `state`.
export const TALL = 1;
export const MUST_JUMP = 2;
export const SAFE_CENTRE = 4;
