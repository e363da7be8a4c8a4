import type { ClassBody, Function as FunctionNode, Node, Program } from "@babel/types";
import { childrenOf } from "../check-syntax-tree.ts";
import { valueNames } from "../registration.ts";
import { isFunction } from "../review/nodes.ts";

const MAX_VARIABLES = 40;

export interface Variable {
  readonly name: string;
  /** The offset in the source from which it is worth showing. */
  readonly from: number;
}

/** The variables that statements of one list declare. */
export function declaredBy(statements: readonly (Node | null | undefined)[]): Variable[] {
  return statements
    .map((node) => (node?.type === "ExportNamedDeclaration" ? node.declaration : node))
    .filter((node) => node?.type === "VariableDeclaration")
    .flatMap((node) => valueNames(node).map((name) => ({ name, from: node.end! })));
}

export function boundBy(patterns: readonly (Node | null | undefined)[]): Variable[] {
  return patterns
    .flatMap((node) => valueNames(node?.type === "TSParameterProperty" ? node.parameter : node))
    .map((name) => ({ name, from: 0 }));
}

function descendants(root: Node, entersFunctions: boolean): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    if (node !== root && !entersFunctions && isFunction(node)) continue;
    for (const child of childrenOf(node)) nodes.push(child);
  }
  return nodes;
}

/** A function's parameters, its `var`s, which belong to no block, and the `this` of a method. */
export function variablesOf(node: FunctionNode): Variable[] {
  const hoisted = descendants(node, false).filter(
    (each) => each.type === "VariableDeclaration" && each.kind === "var",
  );
  const self = node.type.endsWith("Method") ? [{ name: "this", from: 0 }] : [];
  return [...self, ...boundBy(node.params), ...declaredBy(hoisted)];
}

/** What the methods of a class see, and the arrows in its fields. Only code can read a `#field`. */
export function fieldsOf({ body }: ClassBody): Variable[] {
  const hidden = body.flatMap((each) => (each.type === "ClassPrivateProperty" ? each.key.id.name : []));
  return ["this", ...hidden.map((name) => `this.#${name}`)].map((name) => ({ name, from: 0 }));
}

/** Gives the module's variables that a function mentions. The others would only crowd its own. */
export function moduleVariables(program: Program): (node: FunctionNode) => Variable[] {
  const names = new Set(declaredBy(program.body).map(({ name }) => name));
  return (node) =>
    descendants(node, true)
      .flatMap((each) => (each.type === "Identifier" && names.has(each.name) ? each.name : []))
      .map((name) => ({ name, from: 0 }));
}

/** What can be seen at an offset, outermost first. Of too many, the innermost. */
export function namesAt(scopes: readonly (readonly Variable[])[], offset: number): string[] {
  const names = new Set<string>();
  for (const scope of scopes) for (const { name, from } of scope) if (from <= offset) names.add(name);
  return [...names].slice(-MAX_VARIABLES);
}
