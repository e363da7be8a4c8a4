import type { Function as FunctionNode, Identifier, Node } from "@babel/types";
import type { ModuleIndex } from "./module-index.ts";
import { isFunction, nameOf } from "./nodes.ts";

/** A `map` or a `reduce` that Hadoop will call. */
export interface Stage {
  readonly role: "map" | "reduce";
  readonly code: FunctionNode;
  /** The body of its class. The short form has none. */
  readonly owner: Node | undefined;
}

export interface TopFunction {
  readonly id: Identifier;
  readonly code: FunctionNode;
  readonly isExported: boolean;
}

export function topFunctions({ program }: ModuleIndex): TopFunction[] {
  const listed = program.body.flatMap((statement) =>
    statement.type === "ExportNamedDeclaration"
      ? statement.specifiers.map((each) => nameOf(each.exported))
      : [],
  );
  return program.body.flatMap((statement) => {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    const pairs =
      node?.type === "VariableDeclaration"
        ? node.declarations.map(({ id, init }) => ({ id, code: init }))
        : [{ id: node?.type === "FunctionDeclaration" ? node.id : undefined, code: node }];
    return pairs.flatMap(({ id, code }) =>
      id?.type === "Identifier" && isFunction(code)
        ? { id, code, isExported: node !== statement || listed.includes(id.name) }
        : [],
    );
  });
}

export function findStages(module: ModuleIndex): Stage[] {
  const isRole = (name: string): name is Stage["role"] => name === "map" || name === "reduce";
  const methods = module.all("ClassDeclaration").flatMap(({ superClass, implements: interfaces, body }) => {
    const isTask = superClass || interfaces?.length;
    return body.body.flatMap((code): Stage[] => {
      const role = nameOf(code);
      return isTask && isRole(role) && isFunction(code) ? [{ role, code, owner: body }] : [];
    });
  });
  const functions = topFunctions(module).flatMap(({ id: { name }, code, isExported }): Stage[] =>
    isExported && isRole(name) ? [{ role: name, code, owner: undefined }] : [],
  );
  return [...methods, ...functions];
}
