import { MOST_REMEMBERED, remembering } from '../../src/core/remember.js';

function counting() {
  const read = [];
  const ask = remembering((text) => {
    read.push(text);
    if (text === 'bad') throw new Error('unreadable');
    return { text };
  });
  return { read, ask };
}

test('each text is read once', () => {
  const { read, ask } = counting();
  expect(['1d6', '2d4', '1d6'].map(ask)).toEqual([{ text: '1d6' }, { text: '2d4' }, { text: '1d6' }]);
  expect(read).toEqual(['1d6', '2d4']);
});

test('a bad text is refused every time', () => {
  const { ask } = counting();
  expect(() => ask('bad')).toThrow('unreadable');
  expect(() => ask('bad')).toThrow('unreadable');
});

test('past its limit it forgets, and reads again', () => {
  const { read, ask } = counting();
  for (let text = 0; text <= MOST_REMEMBERED; text++) ask(text);
  expect(ask(0)).toEqual({ text: 0 });
  expect(read).toHaveLength(MOST_REMEMBERED + 2);
});
