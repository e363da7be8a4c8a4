import type { ForInStatement } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { Kinds } from "./kinds.ts";
import type { ModuleIndex } from "./module-index.ts";
import { annotationOf, nameOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

/** `for…in` where `for…of` is meant, as comes easily after Python. */
export function* forInLoops(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  const kinds = new Kinds(module, stages);
  for (const loop of module.all("ForInStatement")) {
    const variable = module.declarationOf(loop.right);
    if (variable && module.isReassigned(variable)) continue;
    const reducer =
      variable && stages.find(({ role, code }) => role === "reduce" && code.params[1] === variable);
    const isStream =
      reducer?.owner || nameOf(annotationOf(variable)) === "Values" || nameOf(loop.right) === "readLines";
    // The short form gets an array.
    const isArray = reducer || /^(texts|numbers)$/.test(kinds.of(loop.right) ?? "");
    if (isStream || (isArray && takesPositionsForItems(module, loop)))
      yield module.advice("for-in-loop", loop.right);
  }
}

/** A loop that only counts, or that reads the array as well, works as it stands. */
function takesPositionsForItems(module: ModuleIndex, { left, right, body }: ForInStatement): boolean {
  const position = left.type === "VariableDeclaration" ? left.declarations[0]!.id : undefined;
  const array = nameOf(right);
  const readsArray = module.all("Identifier", body).some(({ name }) => name === array);
  return module.usesOf(position).length > 0 && !readsArray;
}
