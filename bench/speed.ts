import { join } from 'node:path';
import { DEFAULT_SYSTEM, SYSTEMS } from '../src/systems/index.js';
import { phases } from '../src/systems/phases/index.js';
import type { BaselineResult } from './baseline.js';
import { BINARY, fightsFor, node, sim } from './child.js';
import { median, millions, repeat, spread, type Row } from './row.js';
import { skirmish } from './skirmish.js';

const BARE_FIGHTS = 1_000_000;
const STARTS = 41;

function rate({ attacks, seconds }: { attacks: number; seconds: number }): number {
  return attacks / seconds;
}

function bareRate(): number {
  return rate(JSON.parse(node([join('dist', 'bench', 'bare.cjs'), String(BARE_FIGHTS)]).stdout) as BaselineResult);
}

/** The bare loop and the simulator in turn, so that each pair meets the same machine. */
function againstBare(system: string, fights: number, times: number): { figure: string; bareRates: number[] } {
  const pairs = repeat(times, () => ({ bare: bareRate(), ours: rate(sim(skirmish(), system, fights)) }));
  const ratios = pairs.map(({ bare, ours }) => ours / bare);
  const figure = `${millions(median(pairs.map(({ ours }) => ours)))}: ${median(ratios).toFixed(3)} of the bare loop (${spread(ratios, 3)})`;
  return { figure, bareRates: pairs.map(({ bare }) => bare) };
}

export function* speed(): Iterable<Row> {
  const { name } = DEFAULT_SYSTEM;
  const { figure, bareRates } = againstBare(name, BARE_FIGHTS, 7);
  yield ['Attacks a second, bare loop', millions(median(bareRates)), ''];
  yield [`Attacks a second, ${name}`, figure, 'at least 0.15; goal 0.6'];
  yield ['The same in a run a tenth as long', againstBare(name, BARE_FIGHTS / 10, 3).figure, ''];
  for (const other of SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM))
    yield [`Attacks a second, ${other.name}`, againstBare(other.name, fightsFor(other.name, 2), 3).figure, ''];
}

/** Every thread warms up for itself, so the gain depends on the length of the run. */
export function* threads(): Iterable<Row> {
  const { name } = DEFAULT_SYSTEM;
  for (const seconds of [6, 24]) {
    const fights = fightsFor(name, seconds);
    const gains = repeat(5, () => rate(sim(skirmish(), name, fights, 2)) / rate(sim(skirmish(), name, fights, 1)));
    const figure = `${median(gains).toFixed(2)} times as fast (${spread(gains, 2)})`;
    yield [`Two threads against one, a run of ${seconds} s`, figure, 'at least 1.6'];
  }
}

function crowdRow(system: string, combatants: number): Row {
  // Fewer fights in proportion make about as many attacks, so warming up weighs the same on both.
  const times = combatants / 10;
  const fights = Math.ceil(fightsFor(system, 2) / times);
  const pairs = repeat(3, () => ({
    few: 1e9 / rate(sim(skirmish(10), system, fights * times)),
    many: 1e9 / rate(sim(skirmish(combatants), system, fights)),
  }));
  const few = median(pairs.map((pair) => pair.few));
  const many = median(pairs.map((pair) => pair.many));
  const figure = `${few.toFixed(0)} ns, ${many.toFixed(0)} ns: ${(many / few).toFixed(2)} times`;
  return [`An attack among 10 and ${combatants.toLocaleString('en-US')}, ${system}`, figure, 'flat'];
}

export function* crowd(): Iterable<Row> {
  for (const { name } of SYSTEMS) yield crowdRow(name, 1000);
  // The most who still plan their routes, which is where an attack in phases costs most.
  yield crowdRow(phases.name, phases.tables.ours.battleAbove);
}

export function* startUp(): Iterable<Row> {
  const command = ['knockdown', '--size', 'M', '--dmg', '9'];
  const pairs = repeat(STARTS, () => ({ bare: node(['-e', '0']), ours: node([BINARY, ...command]) }));
  const bare = median(pairs.map((pair) => pair.bare.milliseconds));
  const ours = median(pairs.map((pair) => pair.ours.milliseconds));
  const figure = `${ours.toFixed(0)} ms: ${(ours / bare).toFixed(2)} times \`node -e 0\``;
  yield [`\`combat ${command.join(' ')}\``, figure, 'within 2.2; goal 1.5'];
}
