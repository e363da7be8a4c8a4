import type { CallExpression, Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { nearestName } from "../nearest-name.ts";
import type { ModuleIndex } from "./module-index.ts";
import { annotationOf, contains, isFunction, nameOf, receiverOf } from "./nodes.ts";

const SETTER = /^set(Int|Long|Float|Double|Boolean|Strings)?$/;
const GETTER = /^get(Int|Long|Float|Double|Boolean|Strings)?$/;
const MOST_NAMES_COMPARED = 100;

export function* settingMistakes(module: ModuleIndex): Generator<Advice> {
  yield* lateSettings(module);
  yield* misspeltSettings(module);
}

/** The call in which `use` is the receiver, as `use.method(…)`. */
function callOn(module: ModuleIndex, use: Node): CallExpression | undefined {
  const call = module.parent(module.parent(use)!);
  return call?.type === "CallExpression" && receiverOf(call) === use ? call : undefined;
}

function* lateSettings(module: ModuleIndex): Generator<Advice> {
  for (const { id: job, init } of module.all("VariableDeclarator")) {
    if (init?.type !== "NewExpression" && init?.type !== "CallExpression") continue;
    if (!/^(Job|JobConf)$/.test(nameOf(receiverOf(init) ?? init))) continue;
    const submission = module.usesOf(job).find((use) => {
      return nameOf(callOn(module, use)) === "waitForCompletion" || nameOf(module.parent(use)) === "runJob";
    });
    const scope = module.around(init, isFunction) ?? module.program;
    const later = module
      .usesOf(module.declarationOf(init.arguments[0]))
      .filter((use) => use.start! > init.end! && contains(scope, use));
    // Once the Configuration is handed to something else, a setting may be meant for that.
    const handedOn = later.findLast((use) => /^(Job|JobConf|getInstance)$/.test(nameOf(module.parent(use))));
    for (const use of later) {
      const isTooLate = use.start! > (handedOn?.start ?? 0) && use.start! < (submission?.start ?? 0);
      const call = callOn(module, use);
      if (isTooLate && call && SETTER.test(nameOf(call)))
        yield module.advice("late-setting", call, { name: use.name });
    }
  }
}

function isConfiguration(module: ModuleIndex, node: Node | undefined): boolean {
  if (!node) return false;
  const sources = [node, module.initialValueOf(node), annotationOf(module.declarationOf(node))];
  return sources.some((source) => /^(getConf|getConfiguration|Configuration|JobConf)$/.test(nameOf(source)));
}

function* misspeltSettings(module: ModuleIndex): Generator<Advice> {
  const named = (pattern: RegExp): Map<string, Node> =>
    new Map(
      module.all("CallExpression").flatMap((call) => {
        const [name] = call.arguments;
        const isSetting = pattern.test(nameOf(call)) && isConfiguration(module, receiverOf(call));
        return isSetting && name?.type === "StringLiteral" ? [[name.value, name] as const] : [];
      }),
    );
  const [written, read] = [named(SETTER), named(GETTER)];
  // Hadoop reads its own settings itself.
  const unread = [...written.keys()].filter((name) => !read.has(name) && !/^mapred(uce)?\./.test(name));
  for (const [name, literal] of read) {
    const similar = !written.has(name) && nearestName(name, unread.slice(0, MOST_NAMES_COMPARED));
    if (similar) yield module.advice("setting-misspelt", literal, { name, similar });
  }
}
