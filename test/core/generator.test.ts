import tychei from 'seedrandom/lib/tychei.js';
import { Generator } from '../../src/core/generator.js';

const faces = (generator, count, sides = 20) => Array.from({ length: count }, () => generator.face(sides));

test('a saved generator goes on where it left off', () => {
  const generator = new Generator('bridge');
  faces(generator, 7);
  const copy = new Generator(JSON.parse(JSON.stringify(generator.save())));
  expect(faces(copy, 50)).toEqual(faces(generator, 50));
});

test.each([2, 6, 20, 100, 256])('a d%i is read from the top 24 bits of the stream', (sides) => {
  const library = tychei('bridge');
  const expected = Array.from(
    { length: 2000 },
    () => Math.floor((Math.floor(library() * 2 ** 24) * sides) / 2 ** 24) + 1,
  );
  expect(faces(new Generator('bridge'), 2000, sides)).toEqual(expected);
});

test('seeds that repeat each other give different dice', () => {
  expect(faces(new Generator('1'), 20)).not.toEqual(faces(new Generator('11'), 20));
});

test('the first die of neighbouring seeds is even over its faces', () => {
  const counts = Array(20).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[new Generator(seed).face(20) - 1]++;
  // With 19 degrees of freedom, a fair die passes 43.8 once in a thousand tries.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

test.each(['bridge', 0, 7, 2 ** 32 + 5, 2 ** 52 + 12_345])(
  "the dice of seed %p are seedrandom's tychei stream",
  (seed) => {
    const library = tychei(seed, { state: true });
    const expected = Array.from({ length: 500 }, () => Math.floor(library() * 1000) + 1);
    const generator = new Generator(seed);
    expect(faces(generator, 500, 1000)).toEqual(expected);
    expect(generator.save()).toEqual(library.state());
    if (typeof seed === 'string') return;
    generator.reseed(seed);
    expect(faces(generator, 500, 1000)).toEqual(expected);
  },
);
