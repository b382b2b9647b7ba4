import fc from 'fast-check';
import { LotOrder } from '../../../src/systems/ursa/lot-order.js';

const crowdOf = (lots) => lots.map((lot, index) => ({ index, now: { lot } }));

test('round after round, a crowd is ordered by rank, then by lot, then by index', () => {
  const lots = fc.array(fc.oneof(fc.nat(3), fc.nat(2 ** 20 - 1)), { minLength: 1, maxLength: 130, size: 'max' });
  const rounds = fc.array(fc.infiniteStream(fc.integer({ min: -20, max: 43 })), { minLength: 2, maxLength: 3 });
  const isOrdered = fc.property(lots, rounds, (drawn, streams) => {
    const sorter = new LotOrder(crowdOf(drawn));
    for (const stream of streams) {
      const ranks = Int32Array.from(stream.take(drawn.length));
      const order = [];
      expect(sorter.sort(ranks, order)).toBe(true);
      expect(order).toEqual([...drawn.keys()].sort((a, b) => ranks[a] - ranks[b] || drawn[a] - drawn[b] || a - b));
    }
  });
  fc.assert(isOrdered, { seed: 1977, numRuns: 60 });
});

test('new lots give a new order', () => {
  const crowd = crowdOf([1, 2, 3]);
  const sorter = new LotOrder(crowd);
  const order = [];
  sorter.sort(new Int32Array(3), order);
  crowd[0].now.lot = 9;
  sorter.drop();
  sorter.sort(new Int32Array(3), order);
  expect(order).toEqual([1, 2, 0]);
});

test('ranks that need more than 64 piles are left to another sort', () => {
  expect(new LotOrder(crowdOf([1, 2])).sort(Int32Array.of(0, 64), [])).toBe(false);
});
