/** Rules are small functions, so V8 makes faster code of them if it may inline more. */
const V8_FLAGS = [
  '--max-inlined-bytecode-size=700',
  '--max-inlined-bytecode-size-cumulative=6000',
  '--max-inlined-bytecode-size-absolute=12000',
  // Peeling a loop doubles its code, and the time to compile it, for no gain here.
  '--no-turbo-loop-peeling',
].join(' ');

/** The newest that is known to take the flags. V8 prints an error for one that it has dropped. */
const LAST_NODE_WITH_FLAGS = 26;

/** Fights times combatants. A smaller run loses more in compiling than the faster code wins back. */
const WORTH_INLINING = 1_000_000;

/** The flags hold for the whole process, so they are for the command to set, and never the library. */
export async function inlineMoreIfLong(fights: number, combatants: number): Promise<void> {
  if (fights * combatants < WORTH_INLINING || parseInt(process.versions.node, 10) > LAST_NODE_WITH_FLAGS) return;
  (await import('node:v8')).default.setFlagsFromString(V8_FLAGS);
}
