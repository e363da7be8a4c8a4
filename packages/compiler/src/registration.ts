import type { Node, Program } from "@babel/types";
import { nameOf } from "./review/nodes.ts";

export const REGISTRY = "howdah:registry";
/** Resolves to the importing module: the only way to name an unnamed default export. */
export const SELF = "howdah:self";

/**
 * Code that registers a module's top-level values, so that a class can travel to a task as
 * `file#name`. It goes after the source, where it moves no line.
 */
export function registrationFor(file: string, program: Program): string {
  const names = new Set(program.body.flatMap(valueNames));
  // Computed keys, because a plain `__proto__:` would set the object's prototype.
  const getters = [...names].map(
    (name) => `["${name}"]: () => ${name === "default" ? "$howdahDefault" : name}`,
  );
  return [
    // Makes it an ES module, in which `module.require` means nothing to esbuild.
    "export {};",
    `import { register as $howdahRegister } from "${REGISTRY}";`,
    names.has("default") ? `import $howdahDefault from "${SELF}";` : "",
    ...program.body.flatMap(declaredNames).map(restoreName),
    `$howdahRegister(${JSON.stringify(file)}, { ${getters.join(", ")} });`,
  ].join("");
}

/** The name of a class or a function that the statement declares, unless a static member replaces it. */
function declaredNames(statement: Node): string[] {
  const node = "declaration" in statement ? statement.declaration : statement;
  if (node?.type !== "ClassDeclaration" && node?.type !== "FunctionDeclaration") return [];
  const members = node.type === "ClassDeclaration" ? node.body.body : [];
  const hasOwnName = members.some(
    (member) => "static" in member && member.static && nameOf(member) === "name",
  );
  return node.id && !hasOwnName ? valueNames(node) : [];
}

/**
 * esbuild renames a class that mentions itself to `_Sum`, and a second module's to `Sum2`. Its own cure, `keepNames`,
 * also names every closure as it is made, which a mapper would pay for with each record.
 */
function restoreName(name: string): string {
  return `if (typeof ${name} === "function" && ${name}.name !== "${name}") globalThis.Reflect.defineProperty(${name}, "name", { value: "${name}" });`;
}

/** The names that a statement or a pattern binds when the program runs. */
export function valueNames(node: Node | null | undefined): string[] {
  if (!node || ("declare" in node && node.declare)) return [];
  switch (node.type) {
    case "Identifier":
      return [node.name];
    case "ClassDeclaration":
    case "FunctionDeclaration":
      return [node.id?.name ?? "default"];
    case "TSEnumDeclaration":
    case "VariableDeclarator":
      return valueNames(node.id);
    case "TSModuleDeclaration":
      return holdsValues(node) ? valueNames(node.id) : [];
    case "ExportNamedDeclaration":
      return valueNames(node.declaration);
    case "ExportDefaultDeclaration":
      return defaultExportNames(node.declaration);
    case "VariableDeclaration":
      return node.declarations.flatMap(valueNames);
    case "ObjectPattern":
      return node.properties.flatMap(valueNames);
    case "ArrayPattern":
      return node.elements.flatMap(valueNames);
    case "ObjectProperty":
      return valueNames(node.value);
    case "AssignmentPattern":
      return valueNames(node.left);
    case "RestElement":
      return valueNames(node.argument);
    default:
      return [];
  }
}

function defaultExportNames(exported: Node): string[] {
  // An exported name is registered where it is declared, unless it is a type's.
  if (exported.type === "Identifier") return [];
  return /Declar(ation|eFunction)$/.test(exported.type) ? valueNames(exported) : ["default"];
}

/** A namespace of types alone is erased with them. */
function holdsValues(node: Node | null | undefined): boolean {
  if (node?.type === "TSModuleDeclaration") return holdsValues(node.body);
  return node?.type === "TSModuleBlock" && node.body.some((statement) => valueNames(statement).length > 0);
}
