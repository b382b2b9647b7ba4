import { shorten } from '../../core/lists.js';
import { NOBODY } from '../../core/state.js';
import { Indexes } from '../../mechanics/indexes.js';
import { LotOrder } from './lot-order.js';
import type { Ursa, UrsaActor, UrsaFight } from './shape.js';

/** Up to this many combatants, comparing them is quicker than dealing them. */
const FEW = 32;

export class UrsaIndexes extends Indexes<Ursa> {
  /** By index. The retired keep their places in the order, and are not read again for them. */
  private readonly initiatives = new Int32Array(this.fight.actors.length);
  private readonly lots = new LotOrder(this.fight.actors);

  protected blank(): void {
    const { progress } = this.fight.state;
    progress.action = progress.cursor = 0;
    shorten(progress.order, 0);
    this.lots.drop();
    for (const { own } of this.fight.actors) {
      own.initiative = own.die = own.actions = own.feet = own.blows = own.guards = own.suffocatesIn = 0;
      own.plan = own.pending = null;
      own.dodging = own.charging = false;
      own.returnBlowAt = NOBODY;
      shorten(own.wounds, 0);
    }
  }

  protected retire({ index, own }: UrsaActor): boolean {
    this.initiatives[index] = own.initiative;
    return true;
  }

  /** Fills `order` as `sortTurns` would by initiative, or returns false. */
  dealTurns(order: number[]): boolean {
    const { initiatives, lots } = this;
    if (initiatives.length <= FEW) return false;
    for (const { index, own } of this.inPlay) initiatives[index] = own.initiative;
    return lots.sort(initiatives, order);
  }
}

export function ursaIndexes({ shortcuts }: UrsaFight): UrsaIndexes | null {
  return shortcuts as UrsaIndexes | null;
}
