import type { Actor } from '../../core/fight.js';
import { sortTurnKeys, TURN_KEYS, turnKey } from '../../core/sort.js';

/** Ranks that need more piles than this are not dealt. */
const PILES = 64;

/**
 * Sorts a crowd's turns as `sortTurns` does, with no comparisons. Lots are drawn once a fight, so everyone's place
 * among them is found once. Each rank has a pile with a bit for each place, and the piles read in turn give the order.
 */
export class LotOrder {
  private built = false;
  private readonly byLot: number[] = [];
  /** Each combatant's place in `byLot`. */
  private readonly places: Int32Array;
  private readonly wordsInPile: number;
  private readonly piles: Int32Array;

  constructor(private readonly actors: readonly Actor[]) {
    this.places = new Int32Array(actors.length);
    this.wordsInPile = (actors.length >> 5) + 1;
    this.piles = new Int32Array(PILES * this.wordsInPile);
  }

  /** Call when the lots are drawn anew. */
  drop(): void {
    this.built = false;
  }

  /** Fills `order`, given everyone's rank by index. Returns false, and does nothing, if they are too far apart. */
  sort(ranks: Int32Array, order: number[]): boolean {
    let lowest = ranks[0] as number;
    let highest = lowest;
    for (let index = 1; index < ranks.length; index++) {
      lowest = Math.min(lowest, ranks[index] as number);
      highest = Math.max(highest, ranks[index] as number);
    }
    if (highest - lowest >= PILES) return false;
    if (!this.built) this.build();
    this.deal(ranks, lowest);
    this.gather(highest - lowest + 1, order);
    return true;
  }

  private build(): void {
    for (const { index, now } of this.actors) TURN_KEYS[index] = turnKey(0, now.lot, index);
    sortTurnKeys(this.actors.length, this.byLot);
    for (let place = 0; place < this.byLot.length; place++) this.places[this.byLot[place] as number] = place;
    this.built = true;
  }

  private deal(ranks: Int32Array, lowest: number): void {
    const { piles, wordsInPile, places } = this;
    for (let index = 0; index < ranks.length; index++) {
      const pile = (ranks[index] as number) - lowest;
      const place = places[index] as number;
      (piles[pile * wordsInPile + (place >> 5)] as number) |= 1 << (place & 31);
    }
  }

  /** Leaves the piles empty. */
  private gather(used: number, order: number[]): void {
    const { piles, wordsInPile, byLot } = this;
    let count = 0;
    for (let pile = 0, at = 0; pile < used; pile++) {
      for (let word = 0; word < wordsInPile; word++, at++) {
        for (let bits = piles[at] as number; bits !== 0; bits &= (bits - 1) | 0)
          order[count++] = byLot[(word << 5) + 31 - Math.clz32(bits & (0 - bits))] as number;
        piles[at] = 0;
      }
    }
  }
}
