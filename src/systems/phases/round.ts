import { actorAt, announce, emit } from '../../core/fight.js';
import { sortTurnKeys, TURN_KEYS, turnKey } from '../../core/sort.js';
import { NOBODY } from '../../core/state.js';
import { abandonSpell } from '../../mechanics/casting.js';
import { canAct, takesPart } from '../../mechanics/effects.js';
import { takeDeclaration } from '../../mechanics/orders.js';
import { callForDeclarations, closeRound, sidesStanding } from '../../mechanics/round.js';
import { isUp } from '../../mechanics/status.js';
import { rollSurprise } from '../../mechanics/surprise.js';
import { standingAt } from '../../mechanics/targets.js';
import { settle, tidyField } from './admit.js';
import { pairOff } from './closing.js';
import { criticalEvent } from './critical-events.js';
import { adopt, firstPhase, resetRound } from './declare.js';
import { countOf, rollInitiative } from './initiative.js';
import { rollLinesOfFire } from './lines-of-fire.js';
import { nextPhase } from './phase.js';
import { forceRetreat } from './retreat.js';
import { isLying } from './passage.js';
import { AT_ONCE, type Battle, DONE, END_OF_ROUND, type Figure, NO_PHASE } from './shape.js';
import { act, dropUnusedTurn } from './turn.js';

/** The surprised are placed first, so the roll comes before the set-up, and that before the declarations. */
function surpriseThenSetUp(fight: Battle): void {
  rollSurprise(fight);
  settle(fight);
}

function openRound(fight: Battle): void {
  const { state, actors } = fight;
  const { progress } = state;
  if (state.round > 0 || !fight.options.rollSurprise) settle(fight);
  tidyField(fight);
  callForDeclarations(fight, () => surpriseThenSetUp(fight));
  settle(fight);
  state.inRound = true;
  progress.watched = progress.stirred = false;
  rollLinesOfFire(fight);
  for (const actor of actors) if (takesPart(actor)) adopt(fight, actor, takeDeclaration(fight, actor));
  if (state.round === 0) pairOff(fight);
  const tied = rollInitiative(fight);
  for (const actor of actors) {
    const { own } = actor;
    own.startX = own.x;
    own.startY = own.y;
    if (takesPart(actor) && (own.order || own.action !== 'wait')) own.next = firstPhase(fight, actor);
  }
  if (tied) criticalEvent(fight);
}

function reportOrder(fight: Battle): void {
  const turns = fight.state.progress.queue.toReversed().map((index) => {
    const { id, own, now } = actorAt(fight, index);
    const aims = own.named !== NOBODY || ['melee', 'missile', 'charge'].includes(own.action);
    const target = aims ? standingAt(fight, own.named === NOBODY ? now.target : own.named) : null;
    return { actor: id, at: '', target: target?.id ?? null, needed: null };
  });
  emit(fight, { type: 'order', turns });
}

// A place in the order is packed into one number: count, die, and missiles and spells first.
const COUNTS = 256;
const FACES = 16;

function orderKey(fight: Battle, actor: Figure): number {
  const { action, die } = actor.own;
  const count = Math.max(1, Math.min(COUNTS - 2, COUNTS / 2 + countOf(actor)));
  // Whoever covers wins the initiative, or has chosen to go last of all.
  const place = action !== 'cover' ? count : fight.state.progress.phase === END_OF_ROUND ? COUNTS - 1 : 0;
  const swift = action === 'missile' || action === 'cast' || action === 'psionic' || action === 'use';
  const rank = (place * FACES + Math.min(die, FACES - 1)) * 2 + (swift ? 0 : 1);
  return turnKey(rank, actor.now.lot, actor.index);
}

function fillQueue(fight: Battle, isDue: (actor: Figure, phase: number) => boolean): boolean {
  const { queue, phase } = fight.state.progress;
  let count = 0;
  for (const actor of fight.actors) if (isDue(actor, phase)) TURN_KEYS[count++] = orderKey(fight, actor);
  sortTurnKeys(count, queue);
  if (count > 1) queue.reverse();
  return count > 0;
}

function actsIn(actor: Figure, phase: number): boolean {
  return actor.own.next <= phase && takesPart(actor);
}

function hasWounded({ own }: Figure): boolean {
  return own.wounded !== NOBODY;
}

/** The next to act, moving the phase on as need be. The end of the round lasts until nobody has anything left. */
function nextToAct(fight: Battle): Figure | null {
  const { progress } = fight.state;
  const { queue } = progress;
  for (;;) {
    while (queue.length > 0) {
      const actor = actorAt(fight, queue[queue.length - 1] ?? NOBODY);
      if (actsIn(actor, progress.phase)) return actor;
      queue.pop();
    }
    const wasLast = progress.phase === END_OF_ROUND;
    progress.phase = nextPhase(fight);
    const anyone = fillQueue(fight, actsIn);
    if (!anyone && wasLast) return null;
    if (anyone && fight.port.events) reportOrder(fight);
  }
}

/** Walls keep apart everyone who could fight, and nobody is doing anything else. */
function isStalemate(fight: Battle): boolean {
  if (fight.scene.map === undefined || fight.state.progress.stirred || sidesStanding(fight) < 2) return false;
  return fight.actors.every(
    (actor) =>
      !isUp(actor) ||
      (canAct(actor) && actor.own.stuckOn !== NOBODY && actor.own.action === 'melee' && actor.now.effects.length === 0),
  );
}

function endRound(fight: Battle): void {
  const { progress } = fight.state;
  fillQueue(fight, hasWounded);
  while (progress.queue.length > 0) forceRetreat(fight, actorAt(fight, progress.queue.pop() ?? NOBODY));
  progress.phase = NO_PHASE;
  progress.idleRounds = isStalemate(fight) ? progress.idleRounds + 1 : 0;
  for (const actor of fight.actors) {
    if (actor.own.turn && isUp(actor)) dropUnusedTurn(fight, actor);
    if (actor.now.casting) abandonSpell(fight, actor, 'lost');
    resetRound(actor);
    actor.own.loose = false;
    actor.own.wasLying ||= !isUp(actor) || isLying(actor);
  }
  if (progress.covering.length > 0) progress.covering = [];
  // One idle round is not enough: tactics turn to missiles only once they have found the way barred.
  const stuck = progress.idleRounds > 1;
  if (stuck) announce(fight, null, 'stalemate', 'Neither side can reach the other.');
  closeRound(fight);
  if (stuck) fight.state.result = { status: 'capped', winner: null };
}

export function step(fight: Battle): void {
  if (!fight.state.inRound) {
    openRound(fight);
    return;
  }
  const actor = nextToAct(fight);
  if (!actor) {
    endRound(fight);
    return;
  }
  const next = act(fight, actor);
  if (next === AT_ONCE) return;
  actor.own.next = next === DONE ? DONE : Math.max(next, nextPhase(fight));
  fight.state.progress.queue.pop();
}
