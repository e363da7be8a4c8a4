import ts from "typescript";
import { API_MODULES, type ApiEntry, type ApiMember } from "../src/features/editor/api.ts";

function programOf(declarations: Record<string, string>): ts.Program {
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const read = (path: string): string | undefined => declarations[path.slice(1)];
  return ts.createProgram(
    Object.values(API_MODULES).map((file) => `/${file}`),
    options,
    {
      ...ts.createCompilerHost(options),
      directoryExists: undefined,
      fileExists: (path) => read(path) !== undefined,
      getSourceFile: (path, target) => ts.createSourceFile(path, read(path)!, target, true),
    },
  );
}

function tagText(tag: ts.JSDocTag): string {
  const label = ts.isJSDocParameterTag(tag) ? `\`${tag.name.getText()}\`` : `*${tag.tagName.text}*`;
  return `${label}: ${ts.getTextOfJSDocComment(tag.comment) ?? ""}`;
}

function docOf(node: ts.Node): string {
  return ts
    .getJSDocCommentsAndTags(node)
    .filter(ts.isJSDoc)
    .flatMap(({ comment, tags = [] }) => [ts.getTextOfJSDocComment(comment), ...tags.map(tagText)])
    .join("\n\n");
}

function hasMembers(node: ts.Node): node is ts.ClassDeclaration | ts.InterfaceDeclaration {
  return ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node);
}

/** A class's heading, or the whole of anything smaller. */
function signatureOf(node: ts.Node): string {
  const whole = ts.isVariableDeclaration(node) ? node.parent : node;
  const text = hasMembers(whole)
    ? whole.getSourceFile().text.slice(whole.getStart(), whole.members.pos - 1)
    : whole.getText();
  return text.replace(/^(export |declare )+|[;\s]+$/g, "");
}

/** Overloads, and a type and a value of one name, are described together. */
function describe(name: string, nodes: readonly ts.Node[]): ApiMember {
  return {
    name,
    signature: nodes.map(signatureOf).join("\n"),
    doc: [...new Set(nodes.map(docOf))].join("\n\n").trim(),
  };
}

function membersOf(declarations: readonly ts.Declaration[]): ApiMember[] {
  const byName = new Map<string, ts.Declaration[]>();
  for (const member of declarations.filter(hasMembers).flatMap(({ members }) => [...members])) {
    const name = member.name?.getText() ?? "constructor";
    if (name.startsWith("#") || ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) continue;
    byName.set(name, [...(byName.get(name) ?? []), member]);
  }
  return [...byName].map(([name, nodes]) => describe(name, nodes));
}

/** Every exported name of each module, in alphabetical order. */
export function buildReference(declarations: Record<string, string>): ApiEntry[] {
  const program = programOf(declarations);
  const checker = program.getTypeChecker();
  return Object.entries(API_MODULES).flatMap(([module, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(`/${file}`)!)!)
      .map((exported): ApiEntry => {
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const nodes = symbol.declarations!;
        const bases = nodes
          .filter(hasMembers)
          .flatMap(({ heritageClauses = [] }) =>
            heritageClauses
              .filter(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
              .flatMap(({ types }) => [...types]),
          );
        const inherited = bases
          .flatMap((base) => checker.getTypeAtLocation(base).getProperties())
          .flatMap((member) => member.declarations ?? []);
        const own = membersOf(nodes);
        const others = membersOf([
          ...new Set(inherited.map(({ parent }) => parent as ts.Declaration)),
        ]).filter(({ name }) => name !== "constructor" && !own.some((member) => member.name === name));
        return { ...describe(exported.name, nodes), module, members: [...own, ...others] };
      })
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
  );
}
