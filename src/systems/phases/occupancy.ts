import type { Figure } from './shape.js';

/** The field is cut into strips 32 squares wide, so that a row of a strip is the bits of one number. */
const STRIP_BITS = 5;
const LAST_COLUMN = 31;
/** Rows by which each strip is set off from the last, so that a line across the field does not pile into one. */
const SKEW = 37;
const FEWEST_ROWS = 64;
const NONE = -1;

/** Whom to look for, as bits. */
export const FIRST_SIDE = 1;
export const OTHER_SIDES = 2;
export const EVERYONE = 3;

/**
 * Figures by their top left square. Open ground has no edge, so rows wrap round, and far squares share a slot.
 * A slot's figures are chained, in an order that differs after a reload: nothing may depend on it.
 */
export class Occupancy {
  /** Squares by which the widest figure extends beyond its top left one. */
  private overhang = 0;
  private readonly lastRow: number;
  /** Two numbers for each row: the slots that the first side is in, and those that any other is. */
  private readonly rows: Int32Array;
  private readonly heads: Int16Array;
  /** By each figure's index. */
  private readonly links: Int16Array;
  private readonly slots: Int32Array;

  constructor(
    private readonly figures: readonly Figure[],
    capacity: number,
  ) {
    const rows = Math.max(FEWEST_ROWS, 2 ** Math.ceil(Math.log2(capacity)));
    this.lastRow = rows - 1;
    this.rows = new Int32Array(2 * rows);
    this.heads = new Int16Array(rows << STRIP_BITS).fill(NONE);
    this.links = new Int16Array(capacity);
    this.slots = new Int32Array(capacity).fill(NONE);
  }

  private rowAt(strip: number, y: number): number {
    return (y + strip * SKEW) & this.lastRow;
  }

  private mark(slot: number, { side }: Figure): void {
    const word = 2 * (slot >> STRIP_BITS) + (side.index === 0 ? 0 : 1);
    this.rows[word] = (this.rows[word] as number) | (1 << (slot & LAST_COLUMN));
  }

  /** Files a figure under the square that it is now on, and no longer under any other. */
  put(figure: Figure): void {
    const { index, own } = figure;
    this.remove(index);
    if (own.span > this.overhang + 1) this.overhang = own.span - 1;
    const slot = (this.rowAt(own.x >> STRIP_BITS, own.y) << STRIP_BITS) | (own.x & LAST_COLUMN);
    this.slots[index] = slot;
    this.links[index] = this.heads[slot] as number;
    this.heads[slot] = index;
    this.mark(slot, figure);
  }

  remove(index: number): void {
    const slot = this.slots[index] as number;
    if (slot === NONE) return;
    const { rows, heads } = this;
    const word = 2 * (slot >> STRIP_BITS);
    const others = ~(1 << (slot & LAST_COLUMN));
    this.slots[index] = NONE;
    rows[word] = (rows[word] as number) & others;
    rows[word + 1] = (rows[word + 1] as number) & others;
    if (heads[slot] === index) heads[slot] = this.links[index] as number;
    if (heads[slot] !== NONE) this.mendChain(slot, index);
  }

  private mendChain(slot: number, gone: number): void {
    const { links } = this;
    for (let link = this.heads[slot] as number; link !== NONE; link = links[link] as number) {
      if (links[link] === gone) links[link] = links[gone] as number;
      this.mark(slot, this.figures[link] as Figure);
    }
  }

  clear(): void {
    for (let index = 0; index < this.slots.length; index++) this.remove(index);
    this.overhang = 0;
  }

  /** True only if nobody is on a footprint. It is quick, and may say false of an empty one. */
  isSurelyEmpty(x: number, y: number, span: number): boolean {
    if (span + this.overhang > 1) return false;
    const word = 2 * this.rowAt(x >> STRIP_BITS, y);
    return (((this.rows[word] as number) | (this.rows[word + 1] as number)) & (1 << (x & LAST_COLUMN))) === 0;
  }

  /** Fills `found` with those of some sides who still fight and touch a rectangle. Returns how many there are. */
  within(left: number, top: number, right: number, bottom: number, sides: number, found: Figure[]): number {
    const { rows, heads, links, figures, overhang } = this;
    const first = -(sides & FIRST_SIDE);
    const others = -(sides >> 1);
    let count = 0;
    for (let from = left - overhang; from <= right; from = (from | LAST_COLUMN) + 1) {
      const strip = from >> STRIP_BITS;
      const to = Math.min(right, from | LAST_COLUMN);
      const columns = (-1 << (from & LAST_COLUMN)) & ~(-2 << (to & LAST_COLUMN));
      for (let y = top - overhang; y <= bottom; y++) {
        const row = this.rowAt(strip, y);
        let taken = (((rows[2 * row] as number) & first) | ((rows[2 * row + 1] as number) & others)) & columns;
        while (taken !== 0) {
          const column = LAST_COLUMN - Math.clz32(taken);
          const x = (strip << STRIP_BITS) | column;
          taken ^= 1 << column;
          for (let link = heads[(row << STRIP_BITS) | column] as number; link !== NONE; link = links[link] as number) {
            const figure = figures[link] as Figure;
            const { own } = figure;
            if (own.x !== x || own.y !== y || x + own.span <= left || y + own.span <= top) continue;
            if (figure.now.status === 'up') found[count++] = figure;
          }
        }
      }
    }
    return count;
  }
}
