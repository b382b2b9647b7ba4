import { NOBODY } from '../../core/state.js';
import { Indexes, shorten } from '../../mechanics/indexes.js';
import type { Ursa } from './shape.js';

export class UrsaIndexes extends Indexes<Ursa> {
  protected blank(): void {
    const { progress } = this.fight.state;
    progress.action = progress.cursor = 0;
    shorten(progress.order, 0);
    for (const { own } of this.fight.actors) {
      own.initiative = own.die = own.actions = own.feet = own.blows = own.guards = own.suffocatesIn = 0;
      own.plan = own.pending = null;
      own.dodging = own.charging = false;
      own.returnBlowAt = NOBODY;
      shorten(own.wounds, 0);
    }
  }
}
