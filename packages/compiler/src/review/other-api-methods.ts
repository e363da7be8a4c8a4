import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { ModuleIndex } from "./module-index.ts";
import { nameOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

const HOOKS = [
  { newer: "setup", older: "configure" },
  { newer: "cleanup", older: "close" },
];

/** The first or the last step of a task, under the name that the other API has for it. */
export function* otherApiMethods(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  // Only on the class itself: a `close` usually calls that of its MultipleOutputs.
  const called = module
    .all("MemberExpression")
    .filter(({ object }) => object.type === "ThisExpression" || object.type === "Super")
    .map(nameOf);
  for (const { superClass, body } of module.all("ClassDeclaration")) {
    const base = nameOf(superClass);
    const takesReporter = stages.some(({ owner, code }) => owner === body && code.params.length > 3);
    const isNewer = (base === "Mapper" || base === "Reducer") && !takesReporter;
    if (!isNewer && base !== "MapReduceBase" && (superClass || !takesReporter)) continue;
    for (const { newer, older } of HOOKS) {
      const [name, expected] = isNewer ? [older, newer] : [newer, older];
      const method = body.body.find((each) => nameOf(each) === name);
      if (method?.type === "ClassMethod" && !method.static && !called.includes(name))
        yield module.advice("other-api-method", method.key, { name, expected });
    }
  }
}
