import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { nearestName } from "../nearest-name.ts";
import type { ModuleIndex } from "./module-index.ts";
import { nameOf } from "./nodes.ts";
import { type Stage, topFunctions } from "./stages.ts";

/** Methods that look like Hadoop's, but that neither Hadoop nor the program calls. */
export function* methodNames(module: ModuleIndex, stages: readonly Stage[]): Generator<Advice> {
  const called = new Set(module.all("MemberExpression").map(nameOf));
  for (const { superClass, body } of module.all("ClassDeclaration")) {
    const role = { Mapper: "map", Reducer: "reduce" }[nameOf(superClass)];
    if (typeof role !== "string") continue;
    const defined = body.body.map(nameOf);
    const missing = [role, "setup", "cleanup"].filter((name) => !defined.includes(name));
    for (const method of body.body) {
      const name = nameOf(method);
      const expected = nearestName(name, missing);
      if (expected && method.type === "ClassMethod" && !called.has(name))
        yield module.advice("method-never-called", method.key, { name, expected });
    }
  }

  const shortForm = stages.filter((stage) => !stage.owner).map((stage) => stage.role);
  if (!shortForm.includes("map") || shortForm.includes("reduce")) return;
  for (const { id } of topFunctions(module)) {
    if (nearestName(id.name, ["reduce"]) && module.usesOf(id).length === 0)
      yield module.advice("method-never-called", id, { name: id.name, expected: "reduce" });
  }
}
