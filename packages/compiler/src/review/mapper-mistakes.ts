import type { Identifier, IfStatement, Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { ModuleIndex } from "./module-index.ts";
import { annotationOf, nameOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

const OTHER_FORMAT = /^(KeyValueText|SequenceFile|WholeFile)InputFormat$/;
const TEXT_METHOD = /^(split|trim|toLowerCase|toUpperCase|startsWith|substring|includes|match|charAt)$/;
const LINE_NUMBER = /^(line|row)_?(no|num|number|index)$/i;

export function* mapperMistakes(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  const names = module.all("Identifier").map(({ name }) => name);
  const readsLines = !names.some((name) => OTHER_FORMAT.test(name));
  const hasDriver = names.includes("FileInputFormat");
  for (const { role, code, owner } of stages) {
    if (role !== "map") continue;
    const [key] = code.params;
    // The driver may be in another file, and choose a format whose keys are something else.
    if (key?.type === "Identifier" && readsLines && (hasDriver || !owner || isDeclaredAsOffset(key)))
      yield* offsetMistakes(module, key);
    for (const branch of module.all("IfStatement", code)) {
      if (skipsFirstRecord(module, branch)) yield module.advice("header-skipped-per-split", branch.test);
    }
  }
}

function isDeclaredAsOffset(key: Identifier): boolean {
  return nameOf(annotationOf(key)) === "LongWritable";
}

function* offsetMistakes(module: ModuleIndex, key: Identifier): Generator<Advice> {
  const details = { name: key.name };
  const uses = module.usesOf(key);
  const asText = uses.find((use) => {
    const user = module.parent(use)!;
    return TEXT_METHOD.test(nameOf(user)) && user.type === "MemberExpression";
  });
  const asLineNumber = uses.find((use) => countsLines(module.parent(use)!) || isLineNumberInUse(module, use));
  if (asText) yield module.advice("offset-as-text", asText, details);
  else if (asLineNumber) yield module.advice("offset-as-line-number", asLineNumber, details);
}

function isLineNumberInUse(module: ModuleIndex, use: Identifier): boolean {
  const user = module.parent(use)!;
  const testsForFirst = user.type === "BinaryExpression" && numberIn(user.right) === 0;
  return LINE_NUMBER.test(use.name) && !testsForFirst;
}

/** As in `key === 2` and `key % 2`. */
function countsLines(user: Node): boolean {
  if (user.type !== "BinaryExpression") return false;
  const number = numberIn(user.right) ?? 0;
  return (
    (/^[=!]==?$/.test(user.operator) && number > 0 && number < 4) || (user.operator === "%" && number === 2)
  );
}

function numberIn(node: Node): number | undefined {
  return node.type === "NumericLiteral" ? node.value : undefined;
}

/** `if (this.isFirst) { this.isFirst = false; return; }`, or `if (this.count++ === 0) return`. */
function skipsFirstRecord(module: ModuleIndex, { test, consequent }: IfStatement): boolean {
  const steps = consequent.type === "BlockStatement" ? consequent.body : [consequent];
  if (steps.at(-1)?.type !== "ReturnStatement") return false;
  const outlivesCall = (node: Node): boolean => {
    const declaration = module.declarationOf(node);
    if (declaration) return module.isTopLevel(declaration);
    return node.type === "MemberExpression" && node.object.type === "ThisExpression";
  };
  if (test.type === "BinaryExpression" && test.left.type === "UpdateExpression") {
    const { operator, prefix, argument } = test.left;
    const isFirst = /^===?$/.test(test.operator) && numberIn(test.right) === Number(prefix);
    return operator === "++" && isFirst && outlivesCall(argument);
  }
  const flag = test.type === "UnaryExpression" && test.operator === "!" ? test.argument : test;
  const change =
    steps.length === 2 && steps[0]!.type === "ExpressionStatement" ? steps[0]!.expression : undefined;
  return (
    change?.type === "AssignmentExpression" &&
    change.right.type === "BooleanLiteral" &&
    outlivesCall(flag) &&
    nameOf(change.left) === nameOf(flag)
  );
}
