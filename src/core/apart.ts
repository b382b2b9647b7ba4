/**
 * The same function, but one that V8 cannot inline into its callers, since every such function is reached through one
 * call. A large stage of a simulation is then compiled once, and not again inside each function that leads to it.
 */
export function compiledApart<Arguments extends unknown[], Result>(
  stage: (...given: Arguments) => Result,
): (...given: Arguments) => Result {
  // V8 never takes an element of a list for a constant.
  const held: [typeof stage] = [stage];
  return (...given) => held[0](...given);
}
