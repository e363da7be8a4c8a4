import { expect, test } from "vitest";
import { parseCommandLine } from "./command-line.ts";

test.each([
  ["--data d run a.ts x", "d", "a.ts x"],
  ["run --data=d a.ts x", "d", "a.ts x"],
  ["run a.ts --data d --help", undefined, "a.ts --data d --help"],
])("in `howdah %s`, the data folder is %s and the command gets `%s`", (line, dataPath, args) => {
  expect(parseCommandLine(line.split(" "))).toEqual({ name: "run", dataPath, args: args.split(" ") });
});

test("a location is taken where the data folder is, and is never passed over", () => {
  const parse = (line: string) => parseCommandLine(line.split(" "));
  expect(parse("fs --location lab --data d -ls")).toMatchObject({
    location: "lab",
    dataPath: "d",
    args: ["-ls"],
  });
  expect(parse("--location=lab run a.ts --location x").args).toEqual(["a.ts", "--location", "x"]);
  expect(() => parse("run a.ts in out --location lab")).toThrow("howdah run --location NAME");
  expect(() => parse("serve --location lab")).toThrow("only for run");
});
