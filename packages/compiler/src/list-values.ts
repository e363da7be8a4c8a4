import type { Node } from "@babel/types";
import { childrenOf } from "./check-syntax-tree.ts";
import { REGISTRY } from "./registration.ts";
import { nameOf } from "./review/nodes.ts";

const SPREAD = "[...";
const JOIN = "].join(";
// With a space before it and a bracket after it, each is as long as SPREAD, so every column keeps its number.
const LIST_OF = "$ℓ";
const JOIN_OF = "$ℑ";

/** The same number of characters take the place of those at `start`. */
type Swap = readonly [start: number, text: string];

/** The name of the second parameter, if the node is a method or a function called `reduce`. */
function valuesParameter(node: Node): string | undefined {
  if (node.type !== "ClassMethod" && node.type !== "FunctionDeclaration") return undefined;
  const values = node.params[1];
  const isReduce = nameOf(node.type === "ClassMethod" ? node : node.id) === "reduce";
  return isReduce && values?.type === "Identifier" ? values.name : undefined;
}

/** Where the name ends, if the node is `[...name]`. */
function spreadEnd(source: string, node: Node, name: string | undefined): number | undefined {
  if (node.type !== "ArrayExpression" || node.elements.length !== 1) return undefined;
  const [only] = node.elements;
  const isOfName =
    only?.type === "SpreadElement" && only.argument.type === "Identifier" && only.argument.name === name;
  return isOfName && source.startsWith(SPREAD, node.start!) ? only.end! : undefined;
}

function listSwaps(source: string, node: Node, values: string | undefined): Swap[] | undefined {
  if (spreadEnd(source, node, values) === undefined) return undefined;
  return [
    [node.start!, ` ${LIST_OF}(`],
    [node.end! - 1, ")"],
  ];
}

/** Any separator but a literal could read the values itself, and half of a surrogate pair has no bytes. */
function isPlainSeparator(node: Node): boolean {
  return node.type === "StringLiteral" && !/\p{Surrogate}/u.test(node.value);
}

function joinSwaps(source: string, node: Node, values: string | undefined): Swap[] | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const list = node.callee.object;
  const end = spreadEnd(source, list, values);
  if (end === undefined || !source.startsWith(JOIN, end) || !node.arguments.every(isPlainSeparator))
    return undefined;
  return [
    [list.start!, ` ${JOIN_OF}(`],
    [end, ",".padEnd(JOIN.length)],
  ];
}

/**
 * Turns a reducer's `[...values]` into a call of the engine's `listOf`, which gives the same array in half the
 * time: V8 spreads by calling the iterator from outside, and grows one array, which it copies again and again.
 * Where the array is only joined, `joinOf` does without it.
 */
export function withListedValues(source: string, program: Node): string {
  if (!source.includes(SPREAD) || source.includes(LIST_OF) || source.includes(JOIN_OF)) return source;
  const swaps: Swap[] = [];
  function visit(node: Node, outerValues: string | undefined): void {
    const values = valuesParameter(node) ?? outerValues;
    const found = joinSwaps(source, node, values) ?? listSwaps(source, node, values);
    if (found) swaps.push(...found);
    // After `new`, the call's brackets would be taken for the constructor's.
    else
      for (const child of node.type === "NewExpression" ? node.arguments : childrenOf(node))
        visit(child, values);
  }
  visit(program, undefined);
  if (swaps.length === 0) return source;
  let result = "";
  for (const [start, text] of swaps.sort(([a], [b]) => a - b))
    result += source.slice(result.length, start) + text;
  return `${result}${source.slice(result.length)}\n;import { listOf as ${LIST_OF}, joinOf as ${JOIN_OF} } from "${REGISTRY}";`;
}
