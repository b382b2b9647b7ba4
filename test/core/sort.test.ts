import fc from 'fast-check';
import { sortTurnKeys, TURN_KEYS, turnKey } from '../../src/core/sort.js';

const ranks = fc.constantFrom([0, 0], [-3, 9], [-400, 400], [-100_000, 100_000]);
const sizes = fc.constantFrom([0, 12], [13, 32], [33, 700]);

test('any number of turns are ordered by rank, then by lot, then by index', () => {
  const crowds = fc.tuple(ranks, sizes, fc.constantFrom(3, 2 ** 20 - 1)).chain(([[min, max], [least, most], lots]) =>
    fc.array(fc.record({ rank: fc.integer({ min, max }), lot: fc.nat(lots) }), {
      minLength: least,
      maxLength: most,
      size: 'max',
    }),
  );
  const isOrdered = fc.property(crowds, (crowd) => {
    const turns = crowd.map((turn, index) => ({ ...turn, index }));
    for (const { rank, lot, index } of turns) TURN_KEYS[index] = turnKey(rank, lot, index);
    const order = [];
    sortTurnKeys(turns.length, order);
    turns.sort((a, b) => a.rank - b.rank || a.lot - b.lot || a.index - b.index);
    expect(order).toEqual(turns.map(({ index }) => index));
  });
  fc.assert(isOrdered, { seed: 1989, numRuns: 300 });
});
