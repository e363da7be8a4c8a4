import type { Identifier, Node, Program } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { childrenOf } from "../check-syntax-tree.ts";
import { placeAt } from "../problems.ts";
import { isFunction, type NodeOf } from "./nodes.ts";

/** One module's syntax tree, with the way up from every node and from every name to its declaration. */
export class ModuleIndex {
  /** Parents before children, in the order of the source. */
  private readonly nodes: Node[] = [];
  private readonly links = new Map<Node, { parent: Node | undefined; first: number; end: number }>();
  private readonly scopes = new Map<Node, Map<string, Identifier>>();
  private readonly declarations = new Map<Node, Identifier>();
  private readonly uses = new Map<Node, Identifier[]>();

  constructor(
    readonly file: string,
    readonly program: Program,
  ) {
    this.visit(program, undefined);
    for (const node of this.nodes) this.declareIn(node);
    for (const name of this.all("Identifier")) this.resolve(name);
  }

  parent(node: Node): Node | undefined {
    return this.links.get(node)!.parent;
  }

  /** The nodes of a type in `top`, itself included. */
  all<Type extends Node["type"]>(type: Type, top: Node = this.program): NodeOf<Type>[] {
    const { first, end } = this.links.get(top)!;
    return this.nodes.slice(first, end).filter((node): node is NodeOf<Type> => node.type === type);
  }

  /** The nearest node around `node` that passes the test. */
  around(node: Node, test: (outer: Node) => boolean): Node | undefined {
    let outer = this.parent(node);
    while (outer && !test(outer)) outer = this.parent(outer);
    return outer;
  }

  /** Where a variable was declared. Undefined for a global, and for a node that is no variable. */
  declarationOf(node: Node | null | undefined): Identifier | undefined {
    return node ? this.declarations.get(node) : undefined;
  }

  usesOf(declaration: Node | undefined): readonly Identifier[] {
    return (declaration && this.uses.get(declaration)) ?? [];
  }

  /** Whether the node is what an assignment changes. */
  isAssigned(node: Node): boolean {
    const user = this.parent(node);
    return user?.type === "AssignmentExpression" && user.left === node;
  }

  isReassigned(declaration: Node): boolean {
    return this.usesOf(declaration).some((use) => this.isAssigned(use));
  }

  isTopLevel(declaration: Identifier): boolean {
    return this.scopes.get(this.program)?.get(declaration.name) === declaration;
  }

  /** The value that a plain `const` or `let` starts with. */
  initialValueOf(node: Node): Node | undefined {
    const declaration = this.declarationOf(node);
    const parent = declaration && this.parent(declaration);
    return parent?.type === "VariableDeclarator" ? (parent.init ?? undefined) : undefined;
  }

  advice(id: Advice["id"], node: Node, details: Advice["details"] = {}): Advice {
    const { start, end } = node.loc!;
    const length = start.line === end.line ? end.column - start.column : undefined;
    return { id, details, place: { ...placeAt(this.file, start), length } };
  }

  private visit(node: Node, parent: Node | undefined): void {
    const link = { parent, first: this.nodes.push(node) - 1, end: 0 };
    this.links.set(node, link);
    for (const child of childrenOf(node)) this.visit(child, node);
    link.end = this.nodes.length;
  }

  private declareIn(node: Node): void {
    const scope = (): Node => this.around(node, (outer) => /^(Program|Block|For|Switch)/.test(outer.type))!;
    if (isFunction(node)) for (const parameter of node.params) this.declare(parameter, node);
    if (node.type === "CatchClause") this.declare(node.param, node);
    else if (node.type === "ImportSpecifier" || node.type === "ImportDefaultSpecifier")
      this.declare(node.local, this.program);
    else if (/^(VariableDeclarator|(Function|Class)Declaration)$/.test(node.type) && "id" in node)
      this.declare(node.id, scope());
  }

  private declare(pattern: Node | null | undefined, scope: Node): void {
    if (pattern?.type === "Identifier") {
      this.scopes.set(scope, (this.scopes.get(scope) ?? new Map()).set(pattern.name, pattern));
    } else if (pattern?.type === "AssignmentPattern") this.declare(pattern.left, scope);
    else if (pattern?.type === "ObjectProperty") this.declare(pattern.value, scope);
    else if (pattern && /^(ArrayPattern|ObjectPattern|RestElement|TSParameterProperty)$/.test(pattern.type))
      for (const part of childrenOf(pattern)) this.declare(part, scope);
  }

  private resolve(name: Identifier): void {
    const parent = this.parent(name)!;
    const { key, property, computed } = parent as { key?: Node; property?: Node; computed?: boolean };
    const isLabel = (key === name || property === name) && !computed;
    if (isLabel || /^(Import|Export)Specifier$|^TS(Type|Qualified)/.test(parent.type)) return;
    const scope = this.around(name, (outer) => this.scopes.get(outer)?.has(name.name) ?? false);
    const declaration = scope && this.scopes.get(scope)!.get(name.name);
    if (!declaration || declaration === name) return;
    this.declarations.set(name, declaration);
    if (!this.uses.has(declaration)) this.uses.set(declaration, []);
    this.uses.get(declaration)!.push(name);
  }
}
