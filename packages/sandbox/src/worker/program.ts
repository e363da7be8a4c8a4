import { watch } from "@howdah/engine/observe/watch";
import { joinOf, listOf } from "@howdah/engine/reduce/gathered-values";
import * as hadoop from "@howdah/hadoop";
import { IllegalStateException } from "@howdah/hadoop/errors";
import * as mapred from "@howdah/hadoop/mapred";
import { PROGRAM_URL } from "./failure.ts";
import { preventAdditions } from "./harden.ts";
import { streaming } from "./streaming.ts";

type Exports = Record<string, unknown>;
export type ModuleBody = (
  module: { exports: Exports },
  exports: Exports,
  require: (name: string) => unknown,
  global: object,
) => void;

/** How far to look inside classes and namespaces, for Java's nested classes. */
const MAX_NESTING = 2;

// Plain copies: a module namespace answers through getters, which would be called for every record.
const libraries: Readonly<Record<string, Exports>> = {
  hadoop: Object.freeze({ ...hadoop }),
  "hadoop/mapred": Object.freeze({ ...mapred }),
};
preventAdditions(Object.values(libraries).flatMap((library) => Object.values(library)));

const libraryClasses = Object.entries(libraries.hadoop!)
  .filter(([, value]) => typeof value === "function")
  .map(([name, value]) => [`hadoop#${name}`, value] as const);

export function compileBody(code: string): ModuleBody {
  // biome-ignore lint/security/noGlobalEval: running the student's code is what this process is for
  const evaluate = globalThis.eval;
  return evaluate(
    `(function (module, exports, require, globalThis) {"use strict";\n${code}\n})\n//# sourceURL=${PROGRAM_URL}`,
  );
}

export function runBody(body: ModuleBody, modules: Readonly<Record<string, unknown>>): Exports {
  const module = { exports: {} };
  const ownGlobal = Object.create(globalThis);
  body(
    module,
    module.exports,
    (name) => (name === "howdah:streaming" ? streaming : modules[name]),
    ownGlobal,
  );
  return module.exports;
}

/** One run of the program's modules from the top, with their variables fresh. */
export class Evaluation {
  readonly exports: Exports;
  /** The top-level values as they stood when their modules ended, which is how every task finds them. */
  private readonly bindings = new Map<string, unknown>(libraryClasses);

  constructor(body: ModuleBody) {
    const register = (file: string, getters: Record<string, () => unknown>): void => {
      for (const [name, get] of Object.entries(getters)) this.bindings.set(`${file}#${name}`, get());
    };
    this.exports = runBody(body, { ...libraries, "howdah:registry": { register, watch, listOf, joinOf } });
  }

  idOf(value: unknown): string | undefined {
    let candidates = [...this.bindings];
    for (let depth = 0; depth <= MAX_NESTING; depth++) {
      const found = candidates.find(([, candidate]) => candidate === value);
      if (found) return found[0];
      candidates = candidates.flatMap(([id, holder]) =>
        membersOf(holder).map(([name, member]): [string, unknown] => [`${id}.${name}`, member]),
      );
    }
    return undefined;
  }

  lookUp(id: string): unknown {
    // A Streaming command's name may have dots of its own.
    if (this.bindings.get(id) !== undefined) return this.bindings.get(id);
    const hash = id.lastIndexOf("#");
    const [name, ...members] = id.slice(hash + 1).split(".");
    const top = this.bindings.get(`${id.slice(0, hash)}#${name}`);
    const value = members.reduce((holder, member) => (holder as Exports | undefined)?.[member], top);
    if (value !== undefined) return value;
    throw new IllegalStateException(
      `${id} has no value in this task. Tasks never run main, so it must be set where its module is evaluated.`,
    ).diagnosed("class-not-top-level", { name: name! });
  }
}

const MAX_MEMBERS = 200;

/** The members of a class or a namespace. A large object is data, and is not searched. */
function membersOf(holder: unknown): [string, unknown][] {
  const isNamespace =
    typeof holder === "function" ||
    (Object(holder) === holder && Object.getPrototypeOf(holder) === Object.prototype);
  const names = isNamespace ? Object.keys(holder as object) : [];
  if (names.length > MAX_MEMBERS) return [];
  return names.filter((name) => !/[.#]/.test(name)).map((name) => [name, (holder as Exports)[name]]);
}
