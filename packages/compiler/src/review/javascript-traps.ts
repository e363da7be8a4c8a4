import type { Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { Kinds } from "./kinds.ts";
import type { ModuleIndex } from "./module-index.ts";
import { isFunction, nameOf, receiverOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

/** Where JavaScript goes on in silence and Java would not compile, or would throw. */
export function* javaScriptTraps(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  const kinds = new Kinds(module, stages);
  const startsAsNumber = (node: Node): boolean => {
    const start = node.type === "LogicalExpression" ? node.right : module.initialValueOf(node);
    return start?.type === "NumericLiteral";
  };
  const isTextLiteral = (node: Node): boolean => /Literal$/.test(node.type);

  for (const assignment of module.all("AssignmentExpression")) {
    const { operator, left, right } = assignment;
    const isText = operator === "+=" && kinds.of(right) === "text" && !isTextLiteral(right);
    if (isText && startsAsNumber(left)) yield module.advice("plus-joins-text", assignment);
  }
  for (const sum of module.all("BinaryExpression")) {
    const { operator, left, right } = sum;
    if (operator !== "+" || kinds.of(right) !== "text" || isTextLiteral(right) || !startsAsNumber(left))
      continue;
    // Anywhere else, a number and a text may be meant to make a label.
    const user = module.parent(sum)!;
    const isStoredBack = user.type === "AssignmentExpression" && nameOf(user.left) === nameOf(left);
    if (isStoredBack || left.type === "LogicalExpression") yield module.advice("plus-joins-text", sum);
  }
  for (const call of module.all("CallExpression")) {
    const name = nameOf(call);
    const [first, second] = call.arguments;
    if (/^(sort|toSorted)$/.test(name) && !first && kinds.of(receiverOf(call)) === "numbers")
      yield module.advice("sort-as-text", memberName(call.callee));
    if (name === "reduce" && addsItsParameters(first) && second?.type === "NumericLiteral") {
      if (kinds.of(receiverOf(call)) === "texts") yield module.advice("plus-joins-text", first!);
    }
    if (name === "then" && isFunction(first))
      yield module.advice("write-after-promise", memberName(call.callee));
  }
  for (const wait of module.all("AwaitExpression")) {
    const holder = module.around(wait, isFunction);
    const isStage = stages.some((stage) => stage.code === holder);
    yield isStage
      ? module.advice("async-method", wait, { method: stages.find(({ code }) => code === holder)!.role })
      : module.advice("write-after-promise", wait);
  }
  for (const literal of module.all("NumericLiteral")) {
    const digits = String(literal.extra?.raw).replaceAll("_", "");
    if (/^\d{16,30}$/.test(digits) && BigInt(digits) !== BigInt(literal.value))
      yield module.advice("integer-too-large", literal, { value: digits });
  }
}

function memberName(callee: Node): Node {
  return callee.type === "MemberExpression" ? callee.property : callee;
}

function addsItsParameters(node: Node | undefined): boolean {
  const body = isFunction(node) ? node.body : undefined;
  return body?.type === "BinaryExpression" && body.operator === "+" && body.right.type === "Identifier";
}
