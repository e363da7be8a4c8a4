import type { CallExpression, Identifier, Node } from "@babel/types";
import type { ModuleIndex } from "./module-index.ts";
import { annotationOf, isFunction, itemTypeOf, nameOf, receiverOf } from "./nodes.ts";
import type { Stage } from "./stages.ts";

/** Undefined where the source does not make it plain. */
type Kind = "text" | "number" | "texts" | "numbers" | undefined;

const MAX_DEPTH = 50;

const plural = (kind: Kind): Kind => (kind === "text" ? "texts" : kind === "number" ? "numbers" : undefined);
const singular = (kind: Kind): Kind =>
  kind === "texts" ? "text" : kind === "numbers" ? "number" : undefined;
const common = (kinds: Kind[]): Kind => (kinds.every((kind) => kind === kinds[0]) ? kinds[0] : undefined);

function kindOfType(type: Node | undefined): Kind {
  if (type?.type === "TSStringKeyword" || nameOf(type) === "Text") return "text";
  if (type?.type === "TSNumberKeyword" || /^(Int|Long|Float|Double)Writable$/.test(nameOf(type)))
    return "number";
  const item = itemTypeOf(type);
  return item && plural(kindOfType(item));
}

/** Tells text from numbers without a type checker, so it works on programs that declare no types too. */
export class Kinds {
  private readonly known = new Map<Node, Kind>();
  private depth = 0;

  constructor(
    private readonly module: ModuleIndex,
    private readonly stages: readonly Stage[],
  ) {}

  of(expression: Node | null | undefined): Kind {
    const declaration = this.module.declarationOf(expression);
    const node = declaration ?? expression;
    if (!node || this.depth > MAX_DEPTH) return undefined;
    if (!this.known.has(node)) {
      // A variable that is defined through itself stays unknown.
      this.known.set(node, undefined);
      this.depth++;
      this.known.set(node, declaration ? this.ofVariable(declaration) : this.ofExpression(node));
      this.depth--;
    }
    return this.known.get(node);
  }

  private ofExpression(node: Node): Kind {
    switch (node.type) {
      case "StringLiteral":
      case "TemplateLiteral":
        return "text";
      case "NumericLiteral":
        return "number";
      case "UnaryExpression":
        return node.operator === "+" || node.operator === "-" ? "number" : undefined;
      case "BinaryExpression":
        return /^[-*/%]$/.test(node.operator) ? "number" : undefined;
      case "TSNonNullExpression":
        return this.of(node.expression);
      case "SpreadElement":
        return singular(this.of(node.argument));
      case "ArrayExpression":
        return plural(common(node.elements.map((element) => this.of(element))));
      case "MemberExpression":
        if (node.computed) return singular(this.of(node.object));
        return nameOf(node) === "length" ? "number" : undefined;
      case "CallExpression":
        return this.ofCall(node);
      default:
        return undefined;
    }
  }

  private ofCall(call: CallExpression): Kind {
    const name = nameOf(call);
    const receiver = receiverOf(call);
    const [first, second] = call.arguments;
    if (/^(Number|parseInt|parseFloat)$/.test(name) || nameOf(receiver) === "Math") return "number";
    if (/^(String|trim|substring|toFixed)$/.test(name)) return "text";
    if (/^(split|tokenize|parseCsv)$/.test(name)) return "texts";
    if (/^(slice|filter|sort)$/.test(name)) return this.of(receiver);
    if (name === "next") return singular(this.of(receiver));
    if (name === "from") return second ? undefined : this.of(first);
    if (name !== "map") return undefined;
    if (isFunction(first)) return plural(this.of(first.body));
    return /^(Number|parseFloat)$/.test(nameOf(first)) ? "numbers" : undefined;
  }

  private ofVariable(declaration: Identifier): Kind {
    const { module } = this;
    const annotated = kindOfType(annotationOf(declaration));
    if (annotated) return annotated;
    const parent = module.parent(declaration)!;
    if (module.isReassigned(declaration)) return undefined;
    if (isFunction(parent))
      return parent.params[1] === declaration ? this.ofValueParameter(parent) : undefined;
    if (parent.type === "ArrayPattern") return singular(this.ofDeclarator(module.parent(parent)!));
    const start = parent.type === "VariableDeclarator" ? parent.init : undefined;
    if (start?.type !== "ArrayExpression" || start.elements.length > 0) return this.ofDeclarator(parent);
    const pushes = module
      .usesOf(declaration)
      .map((use) => module.parent(module.parent(use)!))
      .filter((call) => nameOf(call) === "push");
    return plural(common(pushes.map((call) => this.of((call as CallExpression).arguments?.[0]))));
  }

  private ofDeclarator(declarator: Node): Kind {
    if (declarator.type !== "VariableDeclarator") return undefined;
    const statement = this.module.parent(this.module.parent(declarator)!)!;
    return statement.type === "ForOfStatement"
      ? singular(this.of(statement.right))
      : this.of(declarator.init);
  }

  /** In the short form, `map` gets a line and `reduce` gets what `map` wrote. */
  private ofValueParameter(code: Node): Kind {
    const shortForm = (role: Stage["role"]): Node | undefined =>
      this.stages.find((stage) => !stage.owner && stage.role === role)?.code;
    const map = shortForm("map");
    if (code === map) return "text";
    if (!map || code !== shortForm("reduce")) return undefined;
    const writes = this.module.all("CallExpression", map).filter((call) => nameOf(call) === "write");
    return plural(common(writes.map((call) => this.of(call.arguments[1]))));
  }
}
