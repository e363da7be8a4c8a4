import type { Identifier, Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { ModuleIndex } from "./module-index.ts";
import { annotationOf, contains, isLoop, itemTypeOf, nameOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

export function* reducerMistakes(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  for (const { role, code, owner } of stages) {
    const values = code.params[1];
    // The short form gets an array.
    if (role !== "reduce" || !owner || values?.type !== "Identifier" || module.isReassigned(values)) continue;
    yield* secondLoop(module, values);
    yield* keptValues(module, values);
    yield* usedAsArray(module, values);
  }
  yield* reusedObjects(module);
}

/** Two statements, one after the other, that both read all the values. */
function* secondLoop(module: ModuleIndex, values: Identifier): Generator<Advice> {
  const drained = new Map<Node, Node>();
  for (const use of module.usesOf(values)) {
    const reader = readerOfAll(module, use);
    if (!reader) continue;
    const statement = isLoop(reader) ? reader : module.around(reader, isStatementOrChoice)!;
    const block = module.parent(statement)!;
    if (block.type !== "BlockStatement") continue;
    if ((drained.get(block) ?? statement) !== statement) yield module.advice("values-read-twice", use);
    const mayStopEarly = module.all("BreakStatement", reader).length > 0;
    if (!mayStopEarly) drained.set(block, statement);
  }
}

function isStatementOrChoice({ type }: Node): boolean {
  return /(Statement|Declaration|ConditionalExpression|LogicalExpression|FunctionExpression)$/.test(type);
}

function readerOfAll(module: ModuleIndex, use: Identifier): Node | undefined {
  const user = module.parent(use)!;
  if (user.type === "ForOfStatement" || user.type === "SpreadElement") return user;
  if (user.type === "CallExpression" && nameOf(user) === "from") return user;
  const loop = nameOf(user) === "hasNext" ? module.parent(module.parent(user)!) : undefined;
  return loop?.type === "WhileStatement" ? loop : undefined;
}

/** Only what gives undefined: a call of an array's method fails by itself. */
function* usedAsArray(module: ModuleIndex, values: Identifier): Generator<Advice> {
  const use = module.usesOf(values).find((each) => {
    const user = module.parent(each)!;
    if (user.type !== "MemberExpression" || user.object !== each) return false;
    return user.computed ? nameOf(user.property) !== "iterator" : nameOf(user) === "length";
  });
  if (use) yield module.advice("values-as-array", use);
}

function* keptValues(module: ModuleIndex, values: Identifier): Generator<Advice> {
  // A struct's type has a name of the program's own. Strings and numbers cannot be refilled.
  const typeName = nameOf(itemTypeOf(annotationOf(values)));
  if (/^(|Text|\w+Writable)$/.test(typeName)) return;
  for (const loop of module.usesOf(values).map((use) => module.parent(use)!)) {
    if (loop.type !== "ForOfStatement" || loop.left.type !== "VariableDeclaration") continue;
    const kept = module.usesOf(loop.left.declarations[0]!.id).find((use) => isStored(module, use));
    if (kept) yield module.advice("value-object-kept", kept, { name: kept.name });
  }
}

function isStored(module: ModuleIndex, use: Identifier): boolean {
  const user = module.parent(use)!;
  return user.type === "CallExpression" && nameOf(user) === "push" && user.arguments.includes(use);
}

/** An object that is made before a loop, and both changed and pushed in it. */
function* reusedObjects(module: ModuleIndex): Generator<Advice> {
  for (const { id, init } of module.all("VariableDeclarator")) {
    if (init?.type !== "ObjectExpression") continue;
    const uses = module.usesOf(id);
    const stored = uses.find((use) => isStored(module, use));
    const loop = stored && module.around(stored, isLoop);
    if (!loop || contains(loop, id) || module.isReassigned(id)) continue;
    if (uses.some((use) => contains(loop, use) && module.isAssigned(module.parent(use)!)))
      yield module.advice("object-reused", stored, { name: stored.name });
  }
}
