import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { combat, scratchFolder } from '../support/cli.js';

// The skirmish has ten combatants, so 100,000 fights make a million.
const LONG = 100_000;

function simulate(fights, preamble = '') {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(preload, preamble);
  const { json, stderr } = combat(`sim examples/skirmish.json --fights ${fights} --rounds 1 --threads 1 --json`, {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
  });
  expect(json().fights).toBe(fights);
  return stderr;
}

const flagsSet = (fights, version) =>
  simulate(
    fights,
    `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require('node:v8').setFlagsFromString = console.error;`,
  );

test('a long run lets V8 inline more', () => {
  expect(flagsSet(LONG, '20.17.0')).toContain('--max-inlined');
});

test('the running Node takes the flags without complaint', () => {
  expect(simulate(LONG)).toBe('');
});

test('a shorter run sets no flags', () => {
  expect(flagsSet(LONG - 1, '20.17.0')).toBe('');
});

test('a Node newer than any tried is given none', () => {
  expect(flagsSet(LONG, '99.0.0')).toBe('');
});

test('a flag that V8 has dropped goes only to the Nodes that still have it', () => {
  expect(flagsSet(LONG, '20.17.0')).toContain('--interrupt-budget');
  expect(flagsSet(LONG, '22.0.0')).toContain('--max-inlined');
  expect(flagsSet(LONG, '22.0.0')).not.toContain('--interrupt-budget');
});
