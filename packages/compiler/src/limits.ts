/** Far above any course's programs, and low enough that no source stalls or exhausts the host. */
export const limits = {
  /** All of a program's modules together. */
  sourceCharacters: 1_000_000,
  modules: 500,
  /** Levels of the syntax tree. */
  // Until V8 has optimised it, the parser runs out of stack at about 320 brackets.
  nesting: 250,
  /** esbuild repeats names and enum values at every use, so long ones multiply the output. */
  nameCharacters: 200,
  enumValueCharacters: 1000,
  /** Parsing runs on the caller's thread, and some nested generics take exponential time. */
  parseMilliseconds: 2000,
  /** For looking for mistakes, which also runs on the caller's thread. What is found by then is told. */
  reviewMilliseconds: 500,
  buildMilliseconds: 20_000,
} as const;
