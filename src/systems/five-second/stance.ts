// A stance is a place and a reach in one number, so that one test says that a foe is standing, at hand and evenly
// matched. This file imports nothing, which lets the bundler write its numbers in place.

/** A bit for each reach. Someone who is not fighting hand to hand has them all, being a match for any. */
const REACH_BITS = 0b1111;
/** Sets a stance apart from the codes that stand in its place. */
const IS_STANCE = 0b1_0000;

/** Nothing matches it. */
export const NO_STANCE = 8;

export function stance(position: number, reach: number): number {
  return (position << 5) | IS_STANCE | (reach < 0 ? REACH_BITS : 1 << reach);
}

/** 0 if the stances match. */
export function mismatch(theirs: number, mine: number): number {
  return (theirs & (mine | ~REACH_BITS)) ^ mine;
}
