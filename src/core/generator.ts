import tychei from 'seedrandom/lib/tychei.js';

/** Named in saves. Unlike seedrandom's default, it gives unrelated streams for seeds such as "1" and "11". */
export const GENERATOR_NAME = 'tychei';

export interface GeneratorState {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** seedrandom's tychei stream. Its words are stepped here, since the library's closures cost as much as the step. */
export class Generator {
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(start: string | number | GeneratorState) {
    const words = typeof start === 'object' ? start : tychei(start, { state: true }).state();
    this.a = words.a | 0;
    this.b = words.b | 0;
    this.c = words.c | 0;
    this.d = words.d | 0;
  }

  /** Becomes what `new Generator(seed)` would be, for a whole number: the library's start, with 20 draws discarded. */
  reseed(seed: number): void {
    this.a = (seed / 2 ** 32) | 0;
    this.b = seed | 0;
    this.c = 2654435769 | 0;
    this.d = 1367130551;
    for (let i = 0; i < 20; i++) this.face(1);
  }

  /** 1 to `faces`. Always takes exactly one number from the stream, so one die never shifts another. */
  face(faces: number): number {
    let { a, b, c, d } = this;
    b = (b << 25) ^ (b >>> 7) ^ c;
    c = (c - d) | 0;
    d = (d << 24) ^ (d >>> 8) ^ a;
    a = (a - b) | 0;
    this.b = b = (b << 20) ^ (b >>> 12) ^ c;
    this.c = c = (c - d) | 0;
    this.d = (d << 16) ^ (c >>> 16) ^ a;
    this.a = a = (a - b) | 0;
    // The top 24 bits are plenty for an ordinary die, and quicker than floating point.
    if (faces <= 2 ** 8) return (Math.imul(a >>> 8, faces) >>> 24) + 1;
    return (((a >>> 0) * (faces * 2 ** -32)) | 0) + 1;
  }

  save(): GeneratorState {
    return { a: this.a, b: this.b, c: this.c, d: this.d };
  }
}
