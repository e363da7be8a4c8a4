import type { Node, TSEnumMember } from "@babel/types";
import { limits } from "./limits.ts";
import { TOO_DEEP } from "./parse-module.ts";
import { placeAt, SourceError } from "./problems.ts";

/** Refuses what would exhaust esbuild, and the ways of loading a module other than `import … from`. */
export function checkSyntaxTree(file: string, root: Node, mayRequire = false): void {
  const enumValueSizes = new Map<string, number>();

  function refuse(node: Node, message: string): never {
    throw new SourceError(message, placeAt(file, node.loc!.start));
  }

  /** An upper bound on the text that a constant expression folds to: `b = a + a` doubles it. */
  function foldedSize(node: Node): number {
    const name = nameOf(node);
    if (name !== undefined) return Math.max(name.length, enumValueSizes.get(name) ?? 0);
    if (node.type === "TemplateElement")
      return Math.max(node.value.raw.length, enumValueSizes.get(node.value.raw) ?? 0);
    return childrenOf(node).reduce((size, child) => size + foldedSize(child), 1);
  }

  function checkEnumMember(member: TSEnumMember): void {
    const size = member.initializer ? foldedSize(member.initializer) : 1;
    if (size > limits.enumValueCharacters) {
      refuse(
        member,
        `An enum's value may have at most ${limits.enumValueCharacters} characters. Use a const.`,
      );
    }
    const name = nameOf(member.id)!;
    enumValueSizes.set(name, Math.max(size, enumValueSizes.get(name) ?? 0));
  }

  function visit(node: Node, depth: number): void {
    if (depth > limits.nesting) refuse(node, TOO_DEEP);
    if (node.type === "ImportExpression") {
      refuse(node, "import() is not available. Import the module at the top of the file.");
    }
    if (!mayRequire && node.type === "CallExpression" && nameOf(node.callee) === "require") {
      refuse(node, 'require() is not available. Write import { … } from "…" at the top of the file.');
    }
    if (node.type === "Identifier" && node.name.length > limits.nameCharacters) {
      refuse(node, `A name may have at most ${limits.nameCharacters} characters.`);
    }
    for (const child of childrenOf(node)) visit(child, depth + 1);
    if (node.type === "TSEnumMember") checkEnumMember(node);
  }

  visit(root, 0);
}

function nameOf(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "StringLiteral" ? node.value : undefined;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const field of Object.values(node)) {
    for (const item of Array.isArray(field) ? field : [field]) {
      if (typeof item?.type === "string") children.push(item);
    }
  }
  return children;
}
