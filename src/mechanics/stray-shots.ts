import { type Actor, actorAt, announce, type Fight } from '../core/fight.js';
import { LIMITS } from '../core/limits.js';
import { NOBODY, type Shape } from '../core/state.js';
import type { AimIndex } from './aim-index.js';
import { indexesOf } from './indexes.js';
import { isUp } from './status.js';
import type { Measure } from './targets.js';

/** Scratch space for the indexes of those in one melee. */
const MELEE = new Int32Array(LIMITS.combatants);

/** Writes to MELEE, in order of listing, the target's own target and those who attack it. Returns how many. */
function listFromIndex<S extends Shape>(
  aims: AimIndex<S>,
  target: Actor<S>,
  fightsHandToHand: (actor: Actor<S>) => boolean,
): number {
  let count = 0;
  let opponent = target.now.target;
  for (let index = aims.first(target.index, fightsHandToHand); index !== NOBODY; index = aims.after(index)) {
    if (opponent !== NOBODY && opponent <= index) {
      if (opponent < index) MELEE[count++] = opponent;
      opponent = NOBODY;
    }
    MELEE[count++] = index;
  }
  if (opponent !== NOBODY) MELEE[count++] = opponent;
  return count;
}

/** As `listFromIndex` and with archers too, by looking at each of `nearby`. */
function listBySearch(nearby: readonly Actor[], target: Actor): number {
  let count = 0;
  for (const { index, now } of nearby)
    if (now.target === target.index || target.now.target === index) MELEE[count++] = index;
  return count;
}

/**
 * Who a shot at someone in a melee really goes for: anyone in that melee, the larger the likelier.
 * `fightsHandToHand` says who is trading blows this round.
 */
export function strayTarget<S extends Shape>(
  fight: Fight<S>,
  shooter: Actor<S>,
  target: Actor<S>,
  measure: Measure<S>,
  fightsHandToHand: (actor: Actor<S>) => boolean,
  nearby?: readonly Actor<S>[],
): Actor<S> {
  if (!fight.options.strayShots) return target;
  const aims = nearby ? undefined : indexesOf(fight)?.aims;
  const listed = aims ? listFromIndex(aims, target, fightsHandToHand) : listBySearch(nearby ?? fight.actors, target);
  const weights = fight.rules.combat.meleeTargetWeights;
  let engaged = 0;
  let total = 0;
  for (let nth = 0; nth < listed; nth++) {
    const other = actorAt(fight, MELEE[nth] as number);
    const tradesBlows =
      (other.now.target === target.index && fightsHandToHand(other)) ||
      (target.now.target === other.index && fightsHandToHand(target));
    if (!tradesBlows || other === shooter || other.side === target.side || !isUp(other)) continue;
    if (measure(other, target) !== 0) continue;
    MELEE[engaged++] = other.index;
    total += weights[other.figures.size];
  }
  if (engaged === 0) return target;
  let lot = fight.port.pick(total + weights[target.figures.size]);
  for (let nth = 0; nth < engaged; nth++) {
    const other = actorAt(fight, MELEE[nth] as number);
    lot -= weights[other.figures.size];
    if (lot > 0) continue;
    announce(fight, shooter, 'stray', 'shoots into a melee, and the shot strays to', other);
    return other;
  }
  return target;
}
