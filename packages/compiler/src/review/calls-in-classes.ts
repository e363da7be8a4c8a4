import type { Node } from "@babel/types";
import type { SourcePlace } from "@howdah/protocol/problem";
import { placeAt } from "../problems.ts";
import { ModuleIndex } from "./module-index.ts";
import { nameOf } from "./nodes.ts";

export interface CallInClass {
  readonly name: string;
  /** `file#name` */
  readonly classId: string;
  readonly place: SourcePlace;
}

/** Where the instances of a program's classes call a method of one of these names. */
export function callsInClasses(trees: ReadonlyMap<string, Node>, names: readonly string[]): CallInClass[] {
  return [...trees].flatMap(([file, tree]) => {
    if (tree.type !== "Program") return [];
    const module = new ModuleIndex(file, tree);
    return module.all("ClassDeclaration").flatMap(({ id, body }) =>
      body.body
        .filter((member) => "static" in member && !member.static)
        .flatMap((member) => module.all("CallExpression", member))
        .filter((call) => names.includes(nameOf(call)))
        .map((call) => ({
          name: nameOf(call),
          classId: `${file}#${nameOf(id)}`,
          place: placeAt(file, call.loc!.start),
        })),
    );
  });
}
