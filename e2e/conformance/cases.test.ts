import { describe, test } from "vitest";
import { loadCases } from "./case.ts";
import { checkCase } from "./testing/check-case.ts";

describe.each([
  ["in uber mode", true],
  ["on workers", false],
])("%s", (_, uber) => {
  for (const spec of loadCases()) test(`${spec.name}: ${spec.about}`, () => checkCase(spec, uber));
});
