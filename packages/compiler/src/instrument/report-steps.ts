import type {
  BlockStatement,
  Function as FunctionNode,
  Loop,
  Node,
  Program,
  YieldExpression,
} from "@babel/types";
import type { Site } from "@howdah/protocol/steps";
import { childrenOf } from "../check-syntax-tree.ts";
import { SourceError } from "../problems.ts";
import { isFunction, nameOf } from "../review/nodes.ts";
import { loopOf } from "./guard-loops.ts";
import { around, type Insertion, type Instrument, inBlock, WATCH } from "./instrument.ts";
import {
  boundBy,
  declaredBy,
  fieldsOf,
  moduleVariables,
  namesAt,
  type Variable,
  variablesOf,
} from "./variables.ts";

/** Every site names every variable that it can see, so what is added grows faster than the source. */
const MAX_NAMED_VARIABLES = 200_000;
/** They run no code of their own, or only that of the statements inside. */
const SILENT = /^(Block|Empty|Try|Labeled)Statement$|^(Function|Class)Declaration$|^TS/;
/** Tells one call of a function from another, which a recursion needs. */
const CALL = "$howdahCall";

/**
 * `yield*` stops and goes on with no code of its own to tell of it, so its iterator is wrapped in one that does.
 * What cannot be iterated is left for `yield*` to refuse.
 */
const DELEGATE = `((resume,items,key=globalThis.Symbol.iterator)=>items?.[key]?{[key](){\
const inner=items[key](),told=(method)=>method&&((sent)=>{\
resume();return ${WATCH}.suspend(${CALL},method.call(inner,sent))});\
return{next:told(inner.next),throw:told(inner.throw),return:told(inner.return)}}}:items)`;

type Place = NonNullable<Node["loc"]>["start"];

interface Enclosing {
  readonly name: string;
  readonly scopes: readonly (readonly Variable[])[];
  /** The hook that puts the program back at a loop's head, by the loop's label; "" is the innermost. */
  readonly heads: ReadonlyMap<string, string>;
}

function within(enclosing: Enclosing, scope: readonly Variable[]): Enclosing {
  return { ...enclosing, scopes: [...enclosing.scopes, scope] };
}

function labelsOf(node: Node): string[] {
  return node.type === "LabeledStatement" ? [node.label.name, ...labelsOf(node.body)] : [];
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
  private site(start: Place, end: Place, { name, scopes }: Enclosing, seenFrom = start.index): string {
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
    return `${count - 1},()=>[${names.map((each) => `["${each}",()=>${each}]`)}]`;
  }

  private step(start: Place, end: Place, enclosing: Enclosing, seenFrom?: number): string {
    return `${WATCH}.step(${CALL},${this.site(start, end, enclosing, seenFrom)})`;
  }

  private leave(start: Place, end: Place, enclosing: Enclosing): string {
    return `${WATCH}.leave(${CALL},${this.site(start, end, enclosing)})`;
  }

  private move(start: Place, end: Place, enclosing: Enclosing): string {
    return `${WATCH}.move(${CALL},${this.site(start, end, enclosing)})`;
  }

  /** Hands the value of an expression to a hook, which gives it back. */
  private passThrough(value: Node, hook: "leave" | "suspend", given: string): void {
    this.insertions.push(...around(value, `(${WATCH}.${hook}(${given},(`, ")))"));
  }

  /** A generator is off the stack while it waits, and back at its `yield` when it goes on. */
  private yield(node: YieldExpression, enclosing: Enclosing): void {
    const resume = this.move(node.loc!.start, node.loc!.end, enclosing);
    const { argument, delegate } = node;
    this.insertions.push(
      ...around(node, "[", `${argument ? "" : ` ${WATCH}.suspend(${CALL})`},${resume}][0]`),
    );
    if (!argument) return;
    if (delegate) this.insertions.push(...around(argument, `${DELEGATE}(()=>${resume},(`, "))"));
    else this.passThrough(argument, "suspend", CALL);
  }

  private findFunctions(
    node: Node | null | undefined,
    enclosing: Enclosing | undefined,
    name = "",
    fields: readonly Variable[] = [],
  ): void {
    if (!node) return;
    if (isFunction(node)) {
      this.function(node, enclosing, name, fields);
      return;
    }
    if (node.type === "YieldExpression") this.yield(node, enclosing!);
    const given = node.type === "VariableDeclarator" ? node.id : "key" in node ? node.key : undefined;
    const seen = node.type === "ClassBody" ? fieldsOf(node) : fields;
    for (const child of childrenOf(node)) this.findFunctions(child, enclosing, nameOf(given), seen);
  }

  private function(
    node: FunctionNode,
    outer: Enclosing | undefined,
    givenName: string,
    fields: readonly Variable[],
  ): void {
    const { body, params } = node;
    // A closure may be called after the variables below it have their values.
    const captured = outer?.scopes.flat().map(({ name }) => ({ name, from: 0 }));
    const enclosing = {
      name: nameOf("key" in node ? node.key : "id" in node ? node.id : undefined) || givenName,
      scopes: [captured ?? this.mentionedBy(node), fields, variablesOf(node)],
      heads: new Map(),
    };
    const { start, end } = body.loc!;
    if (body.type === "BlockStatement") {
      const enter = this.site(node.loc!.start, start, enclosing);
      this.insertions.push({ at: start.index + 1, text: `const ${CALL}=${WATCH}.enter(${enter});` });
      const inside = this.statements(body.body, enclosing);
      const brace = { ...end, column: end.column - 1, index: end.index - 1 };
      this.insertions.push({ at: brace.index, text: `;${this.leave(brace, end, inside)}` });
    } else {
      const site = this.site(start, end, enclosing);
      this.passThrough(body, "leave", `${WATCH}.enter(${site}),${site}`);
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
    if (node.type === "ReturnStatement" && !node.argument) return this.leave(start, end, enclosing);
    if (node.type === "ContinueStatement")
      return `${this.step(start, end, enclosing)};${enclosing.heads.get(node.label?.name ?? "")}`;
    if (SILENT.test(node.type) || /While/.test(node.type)) return undefined;
    if (loop) return this.step(start, loop.body.loc!.start, enclosing);
    if (node.type === "IfStatement") return this.step(start, node.test.loc!.end, enclosing);
    if (node.type === "SwitchStatement") return this.step(start, node.discriminant.loc!.end, enclosing);
    return this.step(start, end, enclosing);
  }

  private inside(node: Node | null | undefined, enclosing: Enclosing): void {
    const loop = node && loopOf(node);
    if (loop) this.loop(loop, labelsOf(node), enclosing);
    else if (node?.type === "BlockStatement") this.statements(node.body, enclosing);
    else if (node?.type === "LabeledStatement") this.branch(node.body, enclosing);
    else if (node?.type === "IfStatement") {
      this.findFunctions(node.test, enclosing);
      this.branch(node.consequent, enclosing);
      this.branch(node.alternate, enclosing);
    } else if (node?.type === "SwitchStatement") {
      this.findFunctions(node.discriminant, enclosing);
      let shared = enclosing;
      for (const { consequent } of node.cases) shared = this.statements(consequent, shared);
    } else if (node?.type === "TryStatement") {
      this.inside(node.block, enclosing);
      this.inside(node.handler?.body, within(enclosing, boundBy([node.handler?.param])));
      if (node.finalizer) this.finalizer(node.finalizer, enclosing);
    } else {
      if (node?.type === "ReturnStatement" && node.argument)
        this.passThrough(
          node.argument,
          "leave",
          `${CALL},${this.site(node.loc!.start, node.loc!.end, enclosing)}`,
        );
      this.findFunctions(node, enclosing);
    }
  }

  /** After it, the program goes on with what it was doing: throwing, returning or closing a generator. */
  private finalizer(block: BlockStatement, enclosing: Enclosing): void {
    this.insertions.push(
      ...around(block, `{const $howdahFrames=${WATCH}.save();`, `${WATCH}.restore($howdahFrames)}`),
    );
    this.inside(block, enclosing);
  }

  /** Every round has a step: at the loop's test or, without one, at its head once its variable is set. */
  private loop(loop: Loop, labels: readonly string[], outer: Enclosing): void {
    const { body } = loop;
    const enclosing = within(
      outer,
      declaredBy(["left" in loop ? loop.left : "init" in loop ? loop.init : null]),
    );
    const test = "test" in loop ? loop.test : undefined;
    const head = [loop.loc!.start, body.loc!.start] as const;
    // Between two rounds a `for` runs code of its own, which the body must not be blamed for.
    const toHead = /While/.test(loop.type) ? "" : this.move(...head, outer);
    const heads = new Map(outer.heads);
    for (const label of ["", ...labels]) heads.set(label, toHead);
    if (test)
      this.insertions.push(...around(test, `(${this.step(test.loc!.start, test.loc!.end, enclosing)},`, ")"));
    const first = test ? "" : this.step(...head, enclosing, body.start!);
    this.insertions.push(...around(body, `{${first};`, `;${toHead}}`));
    for (const child of childrenOf(loop)) if (child !== body) this.findFunctions(child, enclosing);
    this.branch(body, { ...enclosing, heads });
  }
}
