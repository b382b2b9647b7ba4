import { LIMITS } from './limits.js';

const SMALL = 32;

/** What one rank adds to a key. */
export const RANK = 2 ** 34;

/** Scratch space for `sortTurnKeys`. Fill it and sort at once. */
export const TURN_KEYS = new Float64Array(LIMITS.combatants);

/** One number that sorts by rank and then by the roll-off, and that names its combatant in its last 14 bits. */
export function turnKey(rank: number, lot: number, index: number): number {
  return rank * RANK + (lot & (2 ** 20 - 1)) * 2 ** 14 + index;
}

function indexIn(key: number): number {
  return key & (2 ** 14 - 1);
}

const FEW = 12;

/** On x64, `<=` gives its answer in fewer steps than `<`. */
function countUpTo(key: number, a: number, b: number, c: number, d: number): number {
  return Number(a <= key) + Number(b <= key) + Number(c <= key) + Number(d <= key);
}

/** For a few keys, counting those below each is quicker than moving them, as no branch depends on a die. */
function placeByCounting(length: number, order: number[]): void {
  const keys = TURN_KEYS;
  keys[length] = keys[length + 1] = keys[length + 2] = Infinity;
  while (order.length < length) order.push(0);
  // Read once, the keys stay in registers.
  const { 0: a = 0, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0 } = keys;
  const { 8: i = 0, 9: j = 0, 10: k = 0, 11: l = 0 } = keys;
  for (let nth = 0; nth < length; nth++) {
    const key = keys[nth] as number;
    let place = countUpTo(key, a, b, c, d) - 1;
    if (length > 4) place += countUpTo(key, e, f, g, h);
    if (length > 8) place += countUpTo(key, i, j, k, l);
    order[place] = indexIn(key);
  }
}

function sortByInsertion(length: number): void {
  const keys = TURN_KEYS;
  for (let i = 1; i < length; i++) {
    const key = keys[i] as number;
    let j = i;
    for (; j > 0 && (keys[j - 1] as number) > key; j--) keys[j] = keys[j - 1] as number;
    keys[j] = key;
  }
}

const PILE_BITS = 12;
const pileEnds = new Int32Array(2 ** PILE_BITS);
const piles = new Int32Array(LIMITS.combatants);
const dealtKeys = new Float64Array(LIMITS.combatants);

/** Deals the keys, in order, into the `piles` that have been chosen for them, and gathers those up again. */
function deal(from: Float64Array, to: Float64Array, length: number, count: number): void {
  pileEnds.fill(0, 0, count);
  for (let i = 0; i < length; i++) (pileEnds[piles[i] as number] as number)++;
  for (let pile = 1; pile < count; pile++) (pileEnds[pile] as number) += pileEnds[pile - 1] as number;
  for (let i = length - 1; i >= 0; i--) to[--(pileEnds[piles[i] as number] as number)] = from[i] as number;
}

/** Dealt by the first bits of the roll-off and then by rank, the keys are nearly in order, in linear time. */
function sortMany(length: number): void {
  const keys = TURN_KEYS;
  const bits = Math.min(PILE_BITS, 30 - Math.clz32(length));
  const lotPiles = 1 << bits;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = 0; i < length; i++) {
    const ranks = (keys[i] as number) / RANK;
    const rank = Math.floor(ranks);
    if (rank < lowest) lowest = rank;
    if (rank > highest) highest = rank;
    piles[i] = (ranks - rank) * lotPiles;
  }
  if (highest - lowest >= pileEnds.length) return void keys.subarray(0, length).sort();
  deal(keys, dealtKeys, length, lotPiles);
  for (let i = 0; i < length; i++) piles[i] = Math.floor((dealtKeys[i] as number) / RANK) - lowest;
  deal(dealtKeys, keys, length, highest - lowest + 1);
  sortByInsertion(length);
}

/** Writes to `order` the combatants' indexes from the first `length` of TURN_KEYS, lowest key first. */
export function sortTurnKeys(length: number, order: number[]): void {
  if (length <= FEW) return placeByCounting(length, order);
  if (length > SMALL) sortMany(length);
  else sortByInsertion(length);
  for (let i = 0; i < length; i++) order[i] = indexIn(TURN_KEYS[i] as number);
}
