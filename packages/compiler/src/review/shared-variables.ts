import type { Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { ModuleIndex } from "./module-index.ts";
import { nameOf } from "./nodes.ts";
import { type Stage, topFunctions } from "./stages.ts";

const MUTATOR = /^(push|add|set|unshift)$/;

interface Use {
  readonly node: Node;
  readonly isWrite: boolean;
  /** The top-level function or the class member that it is in. */
  readonly unit: Node;
}

/** Variables that only one side changes and the other reads: a driver and its tasks share no memory. */
export function* sharedVariables(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  const units = new Map<string, Node>(topFunctions(module).map(({ id, code }) => [id.name, code]));
  const members = module.all("ClassDeclaration").flatMap(({ id, body }) => {
    for (const member of body.body) units.set(`${nameOf(id)}.${nameOf(member)}`, member);
    return body.body;
  });
  const variables = topLevelUses(module, new Set([...units.values(), ...members]));
  const taskClasses = new Set([
    ...stages.map((stage) => stage.owner),
    ...members
      .filter((member) => /^(getPartition|compare)$/.test(nameOf(member)))
      .map((member) => module.parent(member)),
  ]);
  const isOfTask = (member: Node): boolean =>
    taskClasses.has(module.parent(member)) && !("static" in member && member.static);
  const inTasks = reachable(
    [...stages.map((stage) => stage.code), ...members.filter(isOfTask)],
    units,
    variables,
  );
  const entries = [...units].filter(([name, unit]) => /^main$|\.(main|run)$/.test(name) && !isOfTask(unit));
  const inDriver = reachable(
    entries.map(([, unit]) => unit),
    units,
    variables,
  );
  const importedTasks = importedTaskClasses(module);

  for (const [name, uses] of variables) {
    const find = (side: Set<Node>, isWrite: boolean): Use | undefined =>
      uses.find((use) => side.has(use.unit) && use.isWrite === isWrite);
    const [driverWrite, taskWrite] = [find(inDriver, true), find(inTasks, true)];
    const isReadByTasks = find(inTasks, false) || importedTasks.has(name.split(".")[0]!);
    if (driverWrite && !taskWrite && isReadByTasks)
      yield module.advice("driver-variable", driverWrite.node, { name });
    const driverRead = find(inDriver, false);
    if (taskWrite && !driverWrite && driverRead)
      yield module.advice("task-variable", driverRead.node, { name });
  }
}

/** By name. A static member counts as a variable of its own, `Class.member`. */
function topLevelUses(module: ModuleIndex, units: ReadonlySet<Node>): Map<string, Use[]> {
  const variables = new Map<string, Use[]>();
  for (const identifier of module.all("Identifier")) {
    const declaration = module.declarationOf(identifier);
    const unit =
      declaration && module.isTopLevel(declaration) && module.around(identifier, (outer) => units.has(outer));
    if (!unit) continue;
    const user = module.parent(identifier)!;
    const isStatic =
      user.type === "MemberExpression" && module.parent(declaration)!.type !== "VariableDeclarator";
    const name = isStatic ? `${identifier.name}.${nameOf(user)}` : identifier.name;
    const node = isStatic ? user : identifier;
    if (!variables.has(name)) variables.set(name, []);
    variables.get(name)!.push({ node, unit, isWrite: isChanged(module, node) });
  }
  return variables;
}

function isChanged(module: ModuleIndex, node: Node): boolean {
  const user = module.parent(node)!;
  if (user.type === "MemberExpression" && user.object === node)
    return MUTATOR.test(nameOf(user)) || isChanged(module, user);
  return user.type === "UpdateExpression" || module.isAssigned(node);
}

/** `roots`, and the functions and static methods that they lead to. */
function reachable(
  roots: readonly Node[],
  units: ReadonlyMap<string, Node>,
  variables: ReadonlyMap<string, readonly Use[]>,
): Set<Node> {
  const callees = new Map<Node, Node[]>();
  for (const [name, callee] of units) {
    for (const { unit } of variables.get(name) ?? []) {
      if (!callees.has(unit)) callees.set(unit, []);
      callees.get(unit)!.push(callee);
    }
  }
  const found = new Set(roots);
  for (const unit of found) for (const callee of callees.get(unit) ?? []) found.add(callee);
  return found;
}

function importedTaskClasses(module: ModuleIndex): Set<string> {
  const classes = module
    .all("CallExpression")
    .filter((call) => /^set(Mapper|Reducer|Combiner|Partitioner)Class$/.test(nameOf(call)))
    .flatMap((call) => module.declarationOf(call.arguments[0]) ?? []);
  return new Set(classes.filter((id) => module.parent(id)!.type.startsWith("Import")).map(nameOf));
}
