import type { Goal } from './distances.js';
import { Estimate } from './estimate.js';
import { fanned, gapFrom, NO_DIRECTION, opposite, stepX, stepY, STRAIGHT } from './geometry.js';
import { type Grid, isFree } from './grid.js';
import { canPass, stepCost } from './passage.js';
import { RADIUS } from './search-area.js';
import type { Route } from './search.js';
import type { Battle, Figure } from './shape.js';
import { countThreats, threatAt } from './threat.js';

// All ours. In a battle, most of those who move are crossing open ground or jostling behind their own front rank, and
// a search for the best way would cost many times what the fighting does.

/** The heading, and up to a right angle either side of it. */
const WAYS_FORWARD = 5;
const MOST_SIDESTEPS = 4;

const estimate = new Estimate();

/** One of a crowd on open ground, with no order: it presses on, and does not plan. A map's doors call for planning. */
export function isInTheRanks({ actors, tables, scene }: Battle, { own }: Figure): boolean {
  return actors.length > tables.ours.battleAbove && scene.map === undefined && own.order === null && own.turn === null;
}

function isBack(direction: number, last: number): boolean {
  return last !== NO_DIRECTION && direction === opposite(last);
}

/** The first way round whoever is ahead, never straight back. A square at the goal serves only if it is free. */
function wayRound(grid: Grid, actor: Figure, x: number, y: number, last: number): number {
  const heading = estimate.heading(x, y);
  for (let nth = 0; nth < WAYS_FORWARD; nth++) {
    const direction = fanned(heading, nth, actor.now.lot);
    if (isBack(direction, last)) continue;
    const toX = x + stepX(direction);
    const toY = y + stepY(direction);
    const arrives = estimate.heading(toX, toY) === NO_DIRECTION;
    if (arrives ? isFree(grid.fight, actor, toX, toY) : canPass(grid, actor, toX, toY)) return direction;
  }
  return NO_DIRECTION;
}

/** Far from any foe only a friend can be in the way, and it can be passed unless it has attacked. */
function isClear(grid: Grid, actor: Figure, x: number, y: number, safe: boolean): boolean {
  if (grid.occupancy.isSurelyEmpty(x, y, actor.own.span)) return true;
  return safe && estimate.heading(x, y) !== NO_DIRECTION && canPass(grid, actor, x, y, true);
}

/**
 * Straight for the goal, round whoever is in the way, and no further than the first square that a foe threatens.
 * Null if it could not strike back from there, since getting past a longer weapon takes a search.
 */
export function pressOn(grid: Grid, actor: Figure, goal: Goal, allowance: number): Route | null {
  let { x, y } = actor.own;
  const { span } = actor.own;
  const far = Math.min(RADIUS, allowance >> 1, gapFrom(x, y, span, goal) + 2 * MOST_SIDESTEPS);
  estimate.aim(grid, actor.own, goal);
  const safe = grid.isSurelySafe(actor, x - far, y - far, x + far, y + far);
  const steps: number[] = [];
  let cost = 0;
  for (let sidesteps = 0, last = NO_DIRECTION; steps.length < far && cost + STRAIGHT <= allowance;) {
    const heading = estimate.heading(x, y);
    if (heading === NO_DIRECTION) break;
    const threats = safe || last === NO_DIRECTION ? 0 : countThreats(grid.fight, actor, x, y);
    for (let i = 0; i < threats; i++) if (gapFrom(x, y, span, threatAt(i).own) > goal.reach) return null;
    if (threats > 0) break;
    const goesOn = !isBack(heading, last) && isClear(grid, actor, x + stepX(heading), y + stepY(heading), safe);
    last = goesOn ? heading : wayRound(grid, actor, x, y, last);
    if (last === NO_DIRECTION || (last !== heading && ++sidesteps > MOST_SIDESTEPS)) break;
    cost += stepCost(grid, actor, x, y, last);
    x += stepX(last);
    y += stepY(last);
    steps.push(last);
  }
  return { steps, cost: cost + estimate.from(x, y) };
}
