import type { Function as FunctionNode, Loop, Node, Program } from "@babel/types";
import type { Site } from "@howdah/protocol/steps";
import { childrenOf } from "../check-syntax-tree.ts";
import { SourceError } from "../problems.ts";
import { isFunction, nameOf } from "../review/nodes.ts";
import { loopOf } from "./guard-loops.ts";
import { type Insertion, type Instrument, inBlock, inSequence, WATCH } from "./instrument.ts";
import { boundBy, declaredBy, moduleVariables, namesAt, type Variable, variablesOf } from "./variables.ts";

/** Every site names every variable that it can see, so what is added grows faster than the source. */
const MAX_NAMED_VARIABLES = 200_000;
/** They run no code of their own, or only that of the statements inside. */
const SILENT = /^(Block|Empty|Try|Labeled)Statement$|^(Function|Class)Declaration$|^TS/;

type Place = NonNullable<Node["loc"]>["start"];

interface Enclosing {
  /** The number of the function's first site. */
  readonly id: number;
  readonly name: string;
  readonly scopes: readonly (readonly Variable[])[];
}

function within(enclosing: Enclosing, scope: readonly Variable[]): Enclosing {
  return { ...enclosing, scopes: [...enclosing.scopes, scope] };
}

/**
 * Makes every function tell of each statement before it runs. `sites` fills as the modules are compiled,
 * and the program calls a site by its position there.
 */
export function reportSteps(): { instrument: Instrument; sites: Site[] } {
  const shared = { sites: [], namedVariables: 0 };
  return {
    sites: shared.sites,
    instrument: (file, program) => new StepWriter(file, program, shared).insertions,
  };
}

class StepWriter {
  readonly insertions: Insertion[] = [];
  private readonly mentionedBy: (node: FunctionNode) => Variable[];

  constructor(
    private readonly file: string,
    program: Program,
    private readonly shared: { readonly sites: Site[]; namedVariables: number },
  ) {
    this.mentionedBy = moduleVariables(program);
    this.findFunctions(program, undefined);
  }

  /** Registers a site, and gives the arguments of its hook. Each variable is read apart, since one may throw. */
  private site(start: Place, end: Place, { id, name, scopes }: Enclosing, seenFrom = start.index): string {
    const names = namesAt(scopes, seenFrom);
    this.shared.namedVariables += names.length + 1;
    if (this.shared.namedVariables > MAX_NAMED_VARIABLES)
      throw new SourceError("The program has too many statements and variables to be stepped through.");
    const count = this.shared.sites.push({
      file: this.file,
      line: start.line,
      column: start.column + 1,
      endLine: end.line,
      endColumn: end.column + 1,
      functionName: name,
    });
    return `${count - 1},${id},()=>[${names.map((each) => `["${each}",()=>${each}]`)}]`;
  }

  private step(start: Place, end: Place, enclosing: Enclosing, seenFrom?: number): string {
    return `${WATCH}.step(${this.site(start, end, enclosing, seenFrom)})`;
  }

  /** Has the value of an expression reported as its function's result. */
  private returning(value: Node, site: string): void {
    this.insertions.push(
      { at: value.start!, text: `(${WATCH}.leave(${site},(` },
      ...Array.from({ length: 3 }, () => ({ at: value.end!, text: ")" })),
    );
  }

  private findFunctions(node: Node | null | undefined, enclosing: Enclosing | undefined, name = ""): void {
    if (!node) return;
    if (isFunction(node)) {
      this.function(node, enclosing, name);
      return;
    }
    const given = node.type === "VariableDeclarator" ? node.id : "key" in node ? node.key : undefined;
    for (const child of childrenOf(node)) this.findFunctions(child, enclosing, nameOf(given));
  }

  private function(node: FunctionNode, outer: Enclosing | undefined, givenName: string): void {
    const { body, params } = node;
    const enclosing = {
      id: this.shared.sites.length,
      name: nameOf("key" in node ? node.key : "id" in node ? node.id : undefined) || givenName,
      scopes: [...(outer?.scopes ?? [this.mentionedBy(node)]), variablesOf(node)],
    };
    const { start, end } = body.loc!;
    if (body.type === "BlockStatement") {
      const enter = this.site(node.loc!.start, start, enclosing);
      this.insertions.push({ at: start.index + 1, text: `${WATCH}.enter(${enter});` });
      const inside = this.statements(body.body, enclosing);
      const brace = { ...end, column: end.column - 1, index: end.index - 1 };
      this.insertions.push({ at: brace.index, text: `;${WATCH}.leave(${this.site(brace, end, inside)})` });
    } else {
      const site = this.site(start, end, enclosing);
      this.insertions.push(...inSequence(body, `${WATCH}.enter(${site})`));
      this.returning(body, site);
      this.findFunctions(body, enclosing);
    }
    for (const param of params) this.findFunctions(param, outer);
  }

  private statements(list: readonly Node[], outer: Enclosing): Enclosing {
    const enclosing = within(outer, declaredBy(list));
    for (const node of list) {
      const hook = this.hookBefore(node, enclosing);
      if (hook) this.insertions.push({ at: node.start!, text: `${hook};` });
      this.inside(node, enclosing);
    }
    return enclosing;
  }

  /** A statement that stands in no list, such as a branch without braces. */
  private branch(node: Node | null | undefined, enclosing: Enclosing): void {
    if (!node) return;
    const hook = this.hookBefore(node, enclosing);
    if (hook) this.insertions.push(...inBlock(node, hook));
    this.inside(node, enclosing);
  }

  private hookBefore(statement: Node, enclosing: Enclosing): string | undefined {
    const loop = loopOf(statement);
    const node = loop ?? statement;
    const { start, end } = node.loc!;
    if (node.type === "ReturnStatement" && !node.argument)
      return `${WATCH}.leave(${this.site(start, end, enclosing)})`;
    if (SILENT.test(node.type) || /While/.test(node.type)) return undefined;
    if (loop) return this.step(start, loop.body.loc!.start, enclosing);
    if (node.type === "IfStatement") return this.step(start, node.test.loc!.end, enclosing);
    if (node.type === "SwitchStatement") return this.step(start, node.discriminant.loc!.end, enclosing);
    return this.step(start, end, enclosing);
  }

  private inside(node: Node | null | undefined, enclosing: Enclosing): void {
    const loop = node && loopOf(node);
    if (loop) this.loop(loop, enclosing);
    else if (node?.type === "BlockStatement") this.statements(node.body, enclosing);
    else if (node?.type === "LabeledStatement") this.branch(node.body, enclosing);
    else if (node?.type === "IfStatement") {
      this.findFunctions(node.test, enclosing);
      this.branch(node.consequent, enclosing);
      this.branch(node.alternate, enclosing);
    } else if (node?.type === "SwitchStatement") {
      this.findFunctions(node.discriminant, enclosing);
      for (const { consequent } of node.cases) this.statements(consequent, enclosing);
    } else if (node?.type === "TryStatement") {
      this.inside(node.block, enclosing);
      this.inside(node.handler?.body, within(enclosing, boundBy([node.handler?.param])));
      this.inside(node.finalizer, enclosing);
    } else {
      if (node?.type === "ReturnStatement" && node.argument)
        this.returning(node.argument, this.site(node.loc!.start, node.loc!.end, enclosing));
      this.findFunctions(node, enclosing);
    }
  }

  /** Every round has a step: at the loop's test or, without one, at its head once its variable is set. */
  private loop(loop: Loop, outer: Enclosing): void {
    const { body } = loop;
    const enclosing = within(
      outer,
      declaredBy(["left" in loop ? loop.left : "init" in loop ? loop.init : null]),
    );
    const test = "test" in loop ? loop.test : undefined;
    this.insertions.push(
      ...(test
        ? inSequence(test, this.step(test.loc!.start, test.loc!.end, enclosing))
        : inBlock(body, this.step(loop.loc!.start, body.loc!.start, enclosing, body.start!))),
    );
    for (const child of childrenOf(loop)) if (child !== body) this.findFunctions(child, enclosing);
    this.branch(body, enclosing);
  }
}
