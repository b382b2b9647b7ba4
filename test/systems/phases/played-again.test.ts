import { Generator } from '../../../src/core/generator.js';
import { PolicyPort } from '../../../src/core/policy-port.js';
import { openEncounter } from '../../../src/encounter/open.js';
import { parseEncounter } from '../../../src/encounter/schema.js';
import { restart } from '../../../src/mechanics/roster.js';
import { fightToEnd } from '../../support/fight.js';

const band = (count) => [
  { id: 'guard', side: 'party', count, class: 'fighter', level: 2, armor: 'chain', weapon: 'spear' },
  { id: 'priest', side: 'party', class: 'cleric', level: 5, spells: Array(4).fill('cure light wounds') },
  { id: 'archer', side: 'party', class: 'thief', level: 3, weapon: 'shortbow', marchingRank: 2 },
  { monster: 'orc', count: count + 3 },
  { monster: 'hill giant' },
];
const ROOMS = Array.from({ length: 9 }, (_, y) => `.......${y === 4 ? '+' : '#'}.......`);

function stateAfter(fight, seed, events) {
  fight.port = new PolicyPort(new Generator(seed), events);
  restart(fight);
  fight.roundCap = 30;
  fightToEnd(fight);
  return JSON.parse(JSON.stringify(fight.state));
}

// A simulation keeps its grid and its formation from fight to fight, and passes over the dead.
test.each([
  ['a skirmish', { combatants: band(3) }],
  ['an ambush', { combatants: band(3), distance: 30, options: { rollSurprise: true } }],
  ['a fight in two rooms', { combatants: band(3), distance: 40, map: ROOMS }],
  ['a battle', { combatants: band(30), distance: 90 }],
  ['a battle that opens in melee', { combatants: band(30) }],
])('%s played over and over unwatched ends as a new one does that is watched', (_name, encounter) => {
  const open = () => openEncounter(parseEncounter({ system: 'phases', seed: 'again', ...encounter })).fight;
  const reused = open();
  for (let seed = 1; seed <= 8; seed++) expect(stateAfter(reused, seed, null)).toEqual(stateAfter(open(), seed, []));
});
