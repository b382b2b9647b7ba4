import { inputErrorAt, quoted } from './errors.js';
import { LIMITS } from './limits.js';
import { remembering } from './remember.js';

export interface DiceTerm {
  count: number;
  faces: number;
  sign: 1 | -1;
}

export interface Dice {
  terms: DiceTerm[];
  modifier: number;
}

// A d2 is a last resort: to a GM, 5-10 is 1d6+4 and not five coins.
const STANDARD_FACES = [3, 4, 6, 8, 10, 12, 20, 100];
const EXAMPLES = 'Write dice as 2d6+1, d8 or d%, or as a range such as 2-7.';

export function diceOf(count: number, faces: number, modifier = 0): Dice {
  return { terms: count > 0 ? [{ count, faces, sign: 1 }] : [], modifier };
}

/** The fewest equal standard dice that span the range, without a modifier if that can be done. */
function rangeDice(low: number, high: number): Dice {
  if (low === high) return diceOf(0, 0, low);
  if (low > 0 && STANDARD_FACES.includes(high / low)) return diceOf(low, high / low);
  const span = high - low;
  const faces = STANDARD_FACES.findLast((candidate) => span % (candidate - 1) === 0) ?? 2;
  const count = span / (faces - 1);
  return diceOf(count, faces, low - count);
}

function sumDice(text: string): Dice | null {
  const dice: Dice = { terms: [], modifier: 0 };
  const term = /([+-]|^)(?:(\d*)d(\d+|%)|(\d+))/y;
  do {
    const match = term.exec(text);
    if (!match) return null;
    const [, signText, count, faces, constant] = match;
    const sign = signText === '-' ? -1 : 1;
    if (faces === undefined) dice.modifier += sign * Number(constant);
    else dice.terms.push({ count: count ? Number(count) : 1, faces: faces === '%' ? 100 : Number(faces), sign });
  } while (term.lastIndex < text.length);
  return dice;
}

function pastLimits(dice: Dice): string | null {
  if (dice.terms.some((term) => term.count < 1 || term.faces < 1))
    return 'needs at least one die with at least one face.';
  if (countDice(dice) > LIMITS.dice) return `has too many dice: the limit is ${LIMITS.dice}.`;
  if (dice.terms.some((term) => term.faces > LIMITS.faces)) return `has too many faces: the limit is ${LIMITS.faces}.`;
  if (!(Math.abs(dice.modifier) <= LIMITS.figure)) return `adds too much: the limit is ${LIMITS.figure}.`;
  return null;
}

/** The dice that the text describes, or the reason why it describes none. */
export function readDice(text: string): Dice | string {
  if (text.length > LIMITS.lineLength) return `the dice are too long: the limit is ${LIMITS.lineLength} characters.`;
  // "1d6 2" is a slip, and must not close up into 1d62.
  if (/\d\s+\d/.test(text)) return `${quoted(text)} is not dice. ${EXAMPLES}`;
  const tidy = text.toLowerCase().replace(/[–—−]/g, '-').replace(/\s/g, '');
  const range = /^(\d+)-(\d+)$/.exec(tidy);
  if (range && Number(range[1]) > Number(range[2])) return `${quoted(text)} runs backwards. Put the low end first.`;
  const dice = range ? rangeDice(Number(range[1]), Number(range[2])) : sumDice(tidy);
  if (!dice) return `${quoted(text)} is not dice. ${EXAMPLES}`;
  const problem = pastLimits(dice);
  return problem === null ? dice : `${quoted(text)} ${problem}`;
}

export function parseDice(text: string | number, place = ''): Dice {
  const dice = readDice(String(text));
  if (typeof dice === 'string') throw inputErrorAt(place, dice);
  return dice;
}

/** As `parseDice`, for a rule that rolls a text during a fight. */
export const knownDice = remembering(parseDice);

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function formatDice(dice: Dice, bonus = 0): string {
  const terms = dice.terms.map((term) => `${term.sign < 0 ? '-' : '+'}${term.count}d${term.faces}`).join('');
  const modifier = dice.modifier + bonus;
  return `${terms}${modifier !== 0 || terms === '' ? signed(modifier) : ''}`.replace(/^\+/, '');
}

export function countDice(dice: Dice): number {
  return dice.terms.reduce((sum, term) => sum + term.count, 0);
}

export function lowestRoll(dice: Dice): number {
  return dice.terms.reduce((sum, term) => sum + term.count * (term.sign > 0 ? 1 : -term.faces), dice.modifier);
}

export function highestRoll(dice: Dice): number {
  return dice.terms.reduce((sum, term) => sum + term.count * (term.sign > 0 ? term.faces : -1), dice.modifier);
}

export function meanRoll(dice: Dice): number {
  return (lowestRoll(dice) + highestRoll(dice)) / 2;
}

/** Adds up an expression, asking for one face at a time. */
export function totalDice(dice: Dice, face: (faces: number) => number): number {
  let total = dice.modifier;
  for (const term of dice.terms) for (let i = 0; i < term.count; i++) total += term.sign * face(term.faces);
  return total;
}
