// The small numbers that the shortcuts test. This file imports nothing, which lets the bundler write them in place.

/**
 * Values of a brawler's `fresh`. Those above FALLEN have sums that hold: CLOSED, which is no mark for a plain blow, and
 * any `stance`.
 */
export const STALE = 0;
export const FALLEN = 1;
export const CLOSED = 2;

/** What a turn is: something for the rules, a plain blow, or getting up. */
export const OTHER = 0;
export const BLOW = 1;
export const RISE = 2;

/** Situations whose sums are remembered. PRONE is added to either activity. */
export const UNUSUAL = -1;
export const FIGHTING = 0;
export const PRONE = 1;
export const RISING = 2;

/** What becomes of a turn that has no plain blow in it. */
export const DONE = -1;
export const FOR_THE_RULES = -2;

export const TWENTY = 20;

/** The threshold of a blow that cannot knock down. */
export const NEVER = 1_000_000_000;
