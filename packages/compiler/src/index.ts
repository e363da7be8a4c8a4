export { type CompileResult, compile, type Program } from "./compile.ts";
export type { ReadSource } from "./resolve-import.ts";
export { startCompiler, stopCompiler } from "./service.ts";
