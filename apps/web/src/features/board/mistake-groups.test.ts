import { expect, test } from "vitest";
import { groupByMistake } from "./mistake-groups.ts";

test("students are grouped by a mistake's id, the commonest first, under the details that they share", () => {
  const misnamed = (name) => ({ id: "method-never-called", details: { name, expected: "map" } });
  const students = [
    { mistakes: [{ id: "compile-error", details: {} }] },
    { mistakes: [misnamed("Map"), { id: "wrong-answer", details: {} }] },
    { mistakes: [misnamed("mapper")] },
    { mistakes: [] },
  ];
  expect(groupByMistake(students)).toEqual([
    { id: "method-never-called", details: { name: "…", expected: "map" }, count: 2 },
    { id: "compile-error", details: {}, count: 1 },
    { id: "wrong-answer", details: {}, count: 1 },
  ]);
  expect(students[1].mistakes[0].details.name).toBe("Map");
});
