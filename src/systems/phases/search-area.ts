/** A search is local, so that a move costs the same on any field. Walls further off come in through `stepsTo`. */
export const RADIUS = 63;
/** More than twice the radius. With a power of two, the rows would evict one another from the processor's cache. */
export const WIDTH = 131;
export const START = RADIUS * WIDTH + RADIUS;
const CELLS = WIDTH * WIDTH;
const LAST_STAMP = 2 ** 30;

/** What a search knows of the squares round its start. One serves every search, and is never wiped between them. */
export class SearchArea {
  /** A cell's mark is this once it has been reached, one more once it is closed, and less if it is untouched. */
  stamp = 0;
  readonly marks = new Int32Array(CELLS);
  /** Half squares: the cost of the way there with its risks, the cost alone, and the estimate of what is left. */
  readonly weights = new Int32Array(CELLS);
  readonly costs = new Int32Array(CELLS);
  readonly lefts = new Int32Array(CELLS);
  readonly cameBy = new Uint8Array(CELLS);
  /** 1 if the square that it was reached from is threatened. */
  readonly fromThreat = new Uint8Array(CELLS);

  begin(left: number): void {
    if (this.stamp >= LAST_STAMP) this.marks.fill((this.stamp = 0));
    this.marks[START] = this.stamp += 2;
    this.weights[START] = this.costs[START] = 0;
    this.lefts[START] = left;
  }
}
