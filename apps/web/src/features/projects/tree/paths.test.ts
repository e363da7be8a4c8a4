import { expect, test } from "vitest";
import { movesInto } from "./paths.ts";

test("a move leaves out what is already there, and what goes along with its folder", () => {
  expect(movesInto("lib", ["src", "src/a.ts", "src.ts", "lib/b.ts"])).toEqual([
    { from: "src", to: "lib/src" },
    { from: "src.ts", to: "lib/src.ts" },
  ]);
  expect(movesInto("", ["a/b/c"])).toEqual([{ from: "a/b/c", to: "c" }]);
});
