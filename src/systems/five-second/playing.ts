import type { Brawl } from './brawl.js';

/**
 * The brawl whose step is under way: `brawlOf` sets it. A simulation has one from start to end, and until a second is
 * written here V8 compiles it, and all that never changes in it, as constants. It cannot do that for an argument.
 */
export const playing = new (class {
  brawl!: Brawl;
})();
