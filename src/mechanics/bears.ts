import type { Effect } from '../core/effect.js';
import type { Actor } from '../core/fight.js';

/** Whether a combatant has the effect of exactly this name. */
export function bears({ now: { effects } }: Actor, name: string): boolean {
  for (let i = 0; i < effects.length; i++) if ((effects[i] as Effect).name === name) return true;
  return false;
}
