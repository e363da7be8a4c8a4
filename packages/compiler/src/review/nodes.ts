import type { Function as FunctionNode, Node } from "@babel/types";

export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

export function isFunction(node: Node | null | undefined): node is FunctionNode {
  return (
    !!node &&
    /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class|ClassPrivate|Object)Method)$/.test(
      node.type,
    )
  );
}

export function isLoop(node: Node): boolean {
  return /^(For|While|DoWhile)/.test(node.type);
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.start! <= inner.start! && inner.end! <= outer.end!;
}

/** The name of a variable, a member or a method; for a call, that of what is called. */
export function nameOf(node: Node | null | undefined): string {
  switch (node?.type) {
    case "Identifier":
      return node.name;
    case "CallExpression":
    case "NewExpression":
      return nameOf(node.callee);
    case "MemberExpression":
      return node.computed ? "" : nameOf(node.property);
    case "ClassMethod":
    case "ClassProperty":
      return nameOf(node.key);
    case "TSTypeReference":
      return nameOf(node.typeName);
    default:
      return "";
  }
}

/** `a` in `a.b(…)`. */
export function receiverOf(node: Node | null | undefined): Node | undefined {
  return node?.type === "CallExpression" && node.callee.type === "MemberExpression"
    ? node.callee.object
    : undefined;
}

export function annotationOf(node: Node | undefined): Node | undefined {
  const annotation = node?.type === "Identifier" ? node.typeAnnotation : undefined;
  return annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : undefined;
}

/** `T` in `T[]`, `Values<T>` and the like. */
export function itemTypeOf(type: Node | undefined): Node | undefined {
  if (type?.type === "TSArrayType") return type.elementType;
  const isSequence =
    type?.type === "TSTypeReference" && /^(Values|Iterable|Iterator|Array)$/.test(nameOf(type));
  return isSequence ? type.typeParameters?.params[0] : undefined;
}
