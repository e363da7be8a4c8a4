import type { Node } from "@babel/types";
import { childrenOf } from "./check-syntax-tree.ts";
import { REGISTRY } from "./registration.ts";
import { nameOf } from "./review/nodes.ts";

const SPREAD = "[...";
/** With a space before it and a bracket after it, it is as long as SPREAD, so every column keeps its number. */
const LIST_OF = "$ℓ";

/** The name of the second parameter, if the node is a method or a function called `reduce`. */
function valuesParameter(node: Node): string | undefined {
  if (node.type !== "ClassMethod" && node.type !== "FunctionDeclaration") return undefined;
  const values = node.params[1];
  const isReduce = nameOf(node.type === "ClassMethod" ? node : node.id) === "reduce";
  return isReduce && values?.type === "Identifier" ? values.name : undefined;
}

function spreadsOnly(node: Node, name: string | undefined): boolean {
  if (node.type !== "ArrayExpression" || node.elements.length !== 1) return false;
  const [only] = node.elements;
  return only?.type === "SpreadElement" && only.argument.type === "Identifier" && only.argument.name === name;
}

/**
 * Turns a reducer's `[...values]` into a call of the engine's `listOf`, which gives the same array in half the
 * time: V8 spreads by calling the iterator from outside, and grows one array, which it copies again and again.
 */
export function withListedValues(source: string, program: Node): string {
  if (!source.includes(SPREAD) || source.includes(LIST_OF)) return source;
  const spreads: Node[] = [];
  function visit(node: Node, outerValues: string | undefined): void {
    const values = valuesParameter(node) ?? outerValues;
    if (spreadsOnly(node, values) && source.startsWith(SPREAD, node.start!)) spreads.push(node);
    // After `new`, the call's brackets would be taken for the constructor's.
    else
      for (const child of node.type === "NewExpression" ? node.arguments : childrenOf(node))
        visit(child, values);
  }
  visit(program, undefined);
  if (spreads.length === 0) return source;
  let result = "";
  for (const { start, end } of spreads.sort((a, b) => a.start! - b.start!)) {
    result += `${source.slice(result.length, start!)} ${LIST_OF}(${source.slice(start! + SPREAD.length, end! - 1)})`;
  }
  return `${result}${source.slice(result.length)}\n;import { listOf as ${LIST_OF} } from "${REGISTRY}";`;
}
