/** Each flag, and the newest Node that is known to take it. V8 prints an error for one that it has dropped. */
const V8_FLAGS: [flag: string, lastNode: number][] = [
  // Rules are small functions, so V8 makes faster code of them if it may inline more.
  ['--max-inlined-bytecode-size=700', 26],
  ['--max-inlined-bytecode-size-cumulative=6000', 26],
  ['--max-inlined-bytecode-size-absolute=12000', 26],
  // Peeling a loop doubles its code, and the time to compile it, for no gain here.
  ['--no-turbo-loop-peeling', 26],
  // Waiting longer, V8 compiles fewer functions that it is about to inline anyway.
  ['--interrupt-budget=200000', 20],
];

/** Fights times combatants. A smaller run loses more in compiling than the faster code wins back. */
const WORTH_INLINING = 1_000_000;

/** The flags hold for the whole process, so they are for the command to set, and never the library. */
export async function inlineMoreIfLong(fights: number, combatants: number): Promise<void> {
  const node = parseInt(process.versions.node, 10);
  const flags = V8_FLAGS.filter(([, lastNode]) => node <= lastNode).map(([flag]) => flag);
  if (fights * combatants < WORTH_INLINING || flags.length === 0) return;
  (await import('node:v8')).default.setFlagsFromString(flags.join(' '));
}
