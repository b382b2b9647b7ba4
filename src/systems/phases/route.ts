import { type Goal, isAtGoal } from './distances.js';
import { Estimate } from './estimate.js';
import { Frontier } from './frontier.js';
import { arcOf, bearingTo, DIAGONAL, directionOf, DIRECTIONS, fanned, stepX, stepY, STRAIGHT } from './geometry.js';
import { type Grid, gridOf, isFree } from './grid.js';
import { canPass, stepCost } from './passage.js';
import { RADIUS, SearchArea, START, WIDTH } from './search-area.js';
import type { Battle, Figure } from './shape.js';
import { countThreats } from './threat.js';

export interface Route {
  /** Directions. It ends on a free square: at the goal, or as near as the search came. */
  steps: number[];
  /** Half squares for the whole way, with an estimate for any part not searched. */
  cost: number;
}

// What a figure would walk, in half squares, to be spared a free attack, to arrive in time, or to find a weak side.
const FIRST_THREAT = 16;
const FURTHER_THREAT = 4;
const LATE = 12;
const SIDE_COSTS = { front: 4, 'left flank': 2, 'right flank': 1, rear: 0 };

const MOST_SQUARES_SEARCHED = 250;
const LOOK_AHEAD = 8;
const HASTE = 2;
const NO_WEIGHT = 2 ** 30 - 1;

const estimate = new Estimate();
let workspace: { area: SearchArea; frontier: Frontier } | undefined;

export function goalAround({ own }: Figure, reach: number): Goal {
  return { x: own.x, y: own.y, span: own.span, reach };
}

export function hasWay(fight: Battle, actor: Figure, goal: Goal): boolean {
  return fight.scene.map === undefined || estimate.aim(gridOf(fight), actor.own, goal);
}

function routeTo({ cameBy, costs, lefts }: SearchArea, last: number): Route {
  const steps: number[] = [];
  for (let cell = last; cell !== START;) {
    const direction = cameBy[cell] as number;
    steps.push(direction);
    cell -= stepY(direction) * WIDTH + stepX(direction);
  }
  return { steps: steps.reverse(), cost: (costs[last] as number) + (lefts[last] as number) };
}

/** What a hasty search finds on open ground when no foe is near the straight way and no friend bars it, or null. */
function straightRoute(grid: Grid, actor: Figure, horizon: number): Route | null {
  let { x, y } = actor.own;
  const across = estimate.across(x);
  const down = estimate.down(y);
  const diagonals = Math.min(Math.abs(across), Math.abs(down));
  const length = Math.min(RADIUS, Math.max(Math.abs(across), Math.abs(down)) - 1);
  const slant = directionOf(Math.sign(across), Math.sign(down));
  const onward = directionOf(across - stepX(slant) * diagonals, down - stepY(slant) * diagonals);
  const steps: number[] = [];
  for (let nth = 0, cost = 0; nth < length; nth++) {
    const direction = nth < diagonals ? slant : onward;
    cost += nth < diagonals ? DIAGONAL : STRAIGHT;
    x += stepX(direction);
    y += stepY(direction);
    steps.push(direction);
    if (!canPass(grid, actor, x, y, true)) break;
    if (cost > horizon && isFree(grid.fight, actor, x, y))
      return isSafeBetween(grid, actor, x, y) ? { steps, cost: cost + estimate.from(x, y) } : null;
  }
  return null;
}

function isSafeBetween(grid: Grid, actor: Figure, toX: number, toY: number): boolean {
  const { x, y } = actor.own;
  return grid.isSurelySafe(actor, Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY));
}

function search(grid: Grid, actor: Figure, goal: Goal, allowance: number, flanked: Figure | null): Route {
  const { area, frontier } = (workspace ??= { area: new SearchArea(), frontier: new Frontier() });
  const { marks, weights, costs, lefts, cameBy, fromThreat } = area;
  const { fight, terrain } = grid;
  const { x: startX, y: startY, span } = actor.own;
  const { lot } = actor.now;
  const horizon = allowance + LOOK_AHEAD;
  const whole = estimate.from(startX, startY);
  const haste = whole > horizon ? HASTE : 1;
  // When every way is late, there is no use in looking for one that is not.
  const unavoidable = !terrain && haste === 1 && whole > allowance && allowance < STRAIGHT * RADIUS ? LATE : 0;
  let best = START;
  let bestWeight = NO_WEIGHT;
  let nearest = START;
  area.begin(whole);
  const reached = area.stamp;
  const closed = reached + 1;
  frontier.clear(whole * haste);
  frontier.push(START, whole * haste, whole);

  for (let searched = 0; searched < MOST_SQUARES_SEARCHED && frontier.size > 0;) {
    const cell = frontier.pop();
    if (marks[cell] === closed) continue;
    marks[cell] = closed;
    searched++;
    const across = (cell % WIDTH) - RADIUS;
    const down = ((cell / WIDTH) | 0) - RADIUS;
    const x = startX + across;
    const y = startY + down;
    const weight = weights[cell] as number;
    const cost = costs[cell] as number;
    const left = lefts[cell] as number;
    if (weight + left + unavoidable >= bestWeight) break;
    const atEdge = Math.abs(across) === RADIUS || Math.abs(down) === RADIUS;
    const mayEnd = left === 0 || cost > horizon || atEdge;
    if ((mayEnd || left < (lefts[nearest] as number)) && isFree(fight, actor, x, y)) {
      const arrives = left === 0 && isAtGoal(terrain, x, y, span, goal);
      const side = arrives && flanked ? SIDE_COSTS[arcOf(flanked.own.facing, bearingTo(flanked.own, x, y, span))] : 0;
      const total = weight + left + side + (cost > allowance ? LATE : 0);
      if (left < (lefts[nearest] as number)) nearest = cell;
      if ((arrives || cost > horizon || atEdge) && total < bestWeight) {
        best = cell;
        bestWeight = total;
        // Being late, or far off, is no reason to search everywhere else.
        if (!arrives) break;
      }
    }
    if (atEdge) continue;

    const threatened = countThreats(fight, actor, x, y) > 0;
    const risk = cell === START || !threatened ? 0 : fromThreat[cell] === 1 ? FURTHER_THREAT : FIRST_THREAT;
    const heading = Math.max(0, directionOf(goal.x - x, goal.y - y));
    for (let nth = 0; nth < DIRECTIONS; nth++) {
      const direction = fanned(heading, nth, lot);
      const next = cell + stepY(direction) * WIDTH + stepX(direction);
      const mark = marks[next];
      if (mark === closed || (terrain && !terrain.canStep(x, y, span, direction))) continue;
      const step = stepCost(grid, actor, x, y, direction);
      if (mark !== reached) {
        const toX = x + stepX(direction);
        const toY = y + stepY(direction);
        const passable = canPass(grid, actor, toX, toY);
        marks[next] = passable ? reached : closed;
        if (!passable) continue;
        lefts[next] = estimate.from(toX, toY);
      } else if ((weights[next] as number) <= weight + risk + step) continue;
      const ahead = lefts[next] as number;
      weights[next] = weight + risk + step;
      costs[next] = cost + step;
      cameBy[next] = direction;
      fromThreat[next] = Number(threatened);
      frontier.push(next, weight + risk + step + ahead * haste, ahead);
    }
  }
  return routeTo(area, bestWeight < NO_WEIGHT ? best : nearest);
}

/**
 * The best way to a goal for someone with `allowance` half squares to spend, avoiding free attacks where it can
 * and making for the weak side of `flanked`. Null when walls leave no way. It changes nothing.
 */
export function findRoute(
  fight: Battle,
  actor: Figure,
  goal: Goal,
  allowance: number,
  flanked: Figure | null = null,
): Route | null {
  const grid = gridOf(fight);
  const { own } = actor;
  if (!estimate.aim(grid, own, goal)) return null;
  const horizon = allowance + LOOK_AHEAD;
  const isPlain = !grid.terrain && grid.diagonal === DIAGONAL && estimate.from(own.x, own.y) > horizon;
  return (isPlain ? straightRoute(grid, actor, horizon) : null) ?? search(grid, actor, goal, allowance, flanked);
}
