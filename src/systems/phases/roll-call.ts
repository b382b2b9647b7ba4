import { isUp } from '../../mechanics/status.js';
import { gridOf } from './grid.js';
import type { Battle, Figure } from './shape.js';

// The fallen soon outnumber the rest in a battle, so a simulation stops looking at them. Where there are events there
// may be a GM, who can add a combatant, or raise one with no word to the system, so there nobody is passed over.

/** Takes one who has fallen off the grid, or puts one who is cured back on. */
export function noteStatus(fight: Battle, actor: Figure): void {
  if (fight.port.events || !actor.own.placed) return;
  if (isUp(actor)) gridOf(fight).put(actor);
  else gridOf(fight).occupancy.remove(actor.index);
}

/** Everyone whom a round can still concern, in the order listed. */
export function onTheRoll(fight: Battle): readonly Figure[] {
  return (fight.port.events ? null : gridOf(fight).roll) ?? fight.actors;
}

/** Call once a round has opened, which is the last thing that changes the dead. */
export function strikeOffTheDead(fight: Battle): void {
  if (fight.port.events) return;
  const roll = (gridOf(fight).roll ??= fight.actors.slice());
  let kept = 0;
  for (let i = 0; i < roll.length; i++) {
    const actor = roll[i] as Figure;
    if (actor.now.status !== 'dead') roll[kept++] = actor;
  }
  while (roll.length > kept) roll.pop();
}
