import type { Actor } from '../core/fight.js';
import { NOBODY, type Shape } from '../core/state.js';

/**
 * Who has whom for a target hand to hand: for each combatant a linked list, in order of listing. It is built when
 * first read.
 */
export class AimIndex<S extends Shape = Shape> {
  private readonly firsts: Int32Array;
  private readonly nexts: Int32Array;
  /** The target in whose list each combatant is. */
  private readonly filedUnder: Int32Array;
  /** Null until it is built. */
  private fightsHandToHand: ((actor: Actor<S>) => boolean) | null = null;

  constructor(private readonly actors: readonly Actor<S>[]) {
    this.firsts = new Int32Array(actors.length);
    this.nexts = new Int32Array(actors.length);
    this.filedUnder = new Int32Array(actors.length);
  }

  /** Call when anyone may have changed its target, or its way of fighting. */
  drop(): void {
    this.fightsHandToHand = null;
  }

  /** Call when this combatant alone may have. */
  note(actor: Actor<S>): void {
    if (this.fightsHandToHand === null) return;
    const target = this.fightsHandToHand(actor) ? actor.now.target : NOBODY;
    if (this.filedUnder[actor.index] === target) return;
    this.unfile(actor.index);
    this.file(actor.index, target);
  }

  /** The first who aims at this target, or NOBODY. The dead may be left out. */
  first(target: number, fightsHandToHand: (actor: Actor<S>) => boolean): number {
    if (this.fightsHandToHand !== fightsHandToHand) this.build(fightsHandToHand);
    return this.firsts[target] as number;
  }

  /** The next who aims at the same target as this combatant, or NOBODY. */
  after(index: number): number {
    return this.nexts[index] as number;
  }

  private build(fightsHandToHand: (actor: Actor<S>) => boolean): void {
    const { actors, firsts, filedUnder } = this;
    for (let index = 0; index < actors.length; index++) firsts[index] = filedUnder[index] = NOBODY;
    // Backwards, so that each goes at the head of its list.
    for (let index = actors.length - 1; index >= 0; index--) {
      const actor = actors[index] as Actor<S>;
      if (actor.now.status !== 'dead' && fightsHandToHand(actor)) this.file(index, actor.now.target);
    }
    this.fightsHandToHand = fightsHandToHand;
  }

  /** The last in a target's list who is listed before `index`, or NOBODY. */
  private before(index: number, target: number): number {
    let last = NOBODY;
    for (let at = this.firsts[target] as number; at !== NOBODY && at < index; at = this.after(at)) last = at;
    return last;
  }

  private file(index: number, target: number): void {
    this.filedUnder[index] = target;
    if (target === NOBODY) return;
    const last = this.before(index, target);
    this.nexts[index] = last === NOBODY ? (this.firsts[target] as number) : this.after(last);
    this.link(target, last, index);
  }

  private unfile(index: number): void {
    const target = this.filedUnder[index] as number;
    if (target !== NOBODY) this.link(target, this.before(index, target), this.after(index));
  }

  private link(target: number, last: number, next: number): void {
    if (last === NOBODY) this.firsts[target] = next;
    else this.nexts[last] = next;
  }
}
