import type { Blow } from './blow.js';
import type { EventBody } from './events.js';
import type { Figures } from './figures.js';
import type { CommonOptions } from './options.js';
import type { Port } from './port.js';
import type { Rulebook } from './rulebook.js';
import type { Sheet } from './sheet.js';
import type { FighterState, FightState, Shape, SideState } from './state.js';
import type { Scene, System } from './system.js';

/** The rules in force: fixed for a whole fight. */
export interface Setup<S extends Shape = Shape> {
  readonly system: System<S>;
  readonly rules: Rulebook;
  readonly tables: S['tables'];
  readonly options: S['options'] & CommonOptions;
  readonly scene: Scene;
}

/** One combatant as the rules see it: its figures beside its own parts of the state. */
export interface Actor<S extends Shape = Shape> {
  readonly index: number;
  readonly id: string;
  name: string;
  side: Side;
  /** The stated sheet laid over its bestiary entry. */
  sheet: Sheet;
  figures: Figures;
  traits: S['traits'];
  now: FighterState;
  own: S['own'];
  /** Reused for each of its attacks. */
  blow: Blow<S> | null;
  memo: Memo;
}

/** What a system has worked out about a combatant and keeps for later. Never saved. */
export interface Memo {
  /** 0 once it no longer holds. Any other value is the system's own. */
  fresh: number;
}

/** Finds those who can act without passing all who cannot. */
export interface Actives {
  /** The first of a side who can act and whose index is `from` or more, or NOBODY. */
  next(side: Side, from: number): number;
  /** Call when a combatant may have become able to act. */
  note(actor: Actor): void;
}

/** Finds who most needs healing without looking at everyone. */
export interface Patients {
  /** Of equals, the first listed. */
  neediest(side: Side): Actor | null;
  /** Call when a combatant has lost hit points. */
  note(actor: Actor): void;
}

/** What a system keeps about a whole fight to play it faster with no events. It points into the state. */
export interface Shortcuts {
  /** Blanks the system's parts of the state in place, for another fight between the same combatants. */
  restart(): void;
  readonly active: Actives;
  readonly patients: Patients;
}

export interface Side {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  now: SideState;
  /** Indexes of everyone ever on the side. */
  readonly members: number[];
  /** The first `up` entries are the indexes of those still fighting, in rising order. */
  standing: Int32Array;
  up: number;
}

/** What a rule is given. `actors`, `sides` and `byId` are views of `state`, and are never saved. */
export interface Fight<S extends Shape = Shape> extends Setup<S> {
  readonly state: FightState<S>;
  readonly actors: Actor<S>[];
  readonly sides: Side[];
  readonly byId: Map<string, Actor<S>>;
  /** How many sides have anyone `up`. */
  sidesUp: number;
  /** The fight stops when this many rounds are done. */
  roundCap: number;
  /** Someone has a morale rating. */
  hasMorale: boolean;
  port: Port;
  /** Empty it whenever a part of the state, or a combatant's figures, is replaced. */
  shortcuts: Shortcuts | null;
}

/** Call on any change to a combatant's status, posture or effects, or to what it is doing. */
export function forget(actor: Actor): void {
  actor.memo.fresh = 0;
}

export function actorAt<S extends Shape>(fight: Fight<S>, index: number): Actor<S> {
  const actor = fight.actors[index];
  if (actor === undefined) throw new Error(`No combatant has the index ${index}.`);
  return actor;
}

/** The round under way, or about to begin. */
export function currentRound(fight: Fight): number {
  return fight.state.round + 1;
}

/** Call as `if (fight.port.events) emit(...)`, so that a simulation builds nothing. */
export function emit(fight: Fight, body: EventBody): void {
  // Naming the type first puts it first in the JSON.
  fight.port.emit(Object.assign({ type: body.type, round: currentRound(fight) }, fight.system.place(fight), body));
}

/** Reports a deed in fixed words. For words that must be built, guard the call as for `emit`. */
export function announce(
  fight: Fight,
  actor: Actor | null,
  act: string,
  text: string,
  target: Actor | null = null,
): void {
  if (fight.port.events) emit(fight, { type: 'act', actor: actor?.id ?? null, target: target?.id ?? null, act, text });
}

export function membersOf<S extends Shape>(fight: Fight<S>, side: Side): Actor<S>[] {
  return side.members.map((index) => actorAt(fight, index));
}
