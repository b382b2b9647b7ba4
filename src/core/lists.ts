/**
 * One empty list for all the combatants of a simulation, so that a look at it stays in the processor's cache. It is made from a
 * list of objects, and not frozen, so that V8 sees the same kind of list as those that replace it.
 */
export const EMPTY = [{}].slice(1) as unknown as readonly never[];

/** Setting a list's length is a call out of compiled code, and gives up its room. */
export function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
