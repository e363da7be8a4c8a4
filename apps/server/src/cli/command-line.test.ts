import { expect, test } from "vitest";
import { parseCommandLine } from "./command-line.ts";

test.each([
  ["--data d run a.ts x", "d", "a.ts x"],
  ["run --data=d a.ts x", "d", "a.ts x"],
  ["run a.ts --data d --help", undefined, "a.ts --data d --help"],
])("in `howdah %s`, the data folder is %s and the command gets `%s`", (line, dataPath, args) => {
  expect(parseCommandLine(line.split(" "))).toEqual({ name: "run", dataPath, args: args.split(" ") });
});
