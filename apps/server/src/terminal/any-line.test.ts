import { terminalLimits } from "@howdah/protocol/terminal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startTerminal } from "./testing/test-terminal.ts";

const seeded = { seed: 20270101, numRuns: 200 };
const SIGNS = [..."a雲😀 \t\n'\"\\$`*?[]{}(),;&|<>#~!=/.-2"];

test("any word reaches its command unchanged, however it is quoted", async () => {
  const { run } = await startTerminal({ a: "", "2": "" });
  const quotings = [
    (word: string) => `'${word.replaceAll("'", "'\\''")}'`,
    (word: string) => `"${word.replace(/["\\$`]/g, "\\$&")}"`,
    (word: string) => word.replace(/[^a2\n]/gu, "\\$&").replaceAll("\n", "'\n'"),
  ];
  const anyPiece = fc.tuple(
    fc.string({ unit: fc.constantFrom(...SIGNS), minLength: 1 }),
    fc.constantFrom(...quotings),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(anyPiece, { minLength: 1, maxLength: 3 }), async (pieces) => {
      const line = `echo : ${pieces.map(([text, quote]) => quote(text)).join("")}`;
      const output = `: ${pieces.map(([text]) => text).join("")}\n`;
      expect(await run(line), line).toEqual({ output, exitCode: 0 });
    }),
    seeded,
  );
});

test("any line ends, and can be completed, with no fault of the server's", async () => {
  const { start, complete, server } = await startTerminal({ a: "text\n", "d/雲": "" });
  const COMMANDS = [
    "",
    "echo ",
    "ls ",
    "cat ",
    "cd ",
    "mkdir ",
    "rm -r ",
    "hadoop fs -ls ",
    "hadoop fs -put ",
  ];
  const WORDS = [
    "d",
    "..",
    "$HOME",
    "${",
    "$(",
    "$'",
    "&&",
    ">>",
    "2>&1",
    "<<",
    "<<<",
    "if ",
    "\0",
    "hdfs://",
  ];
  const anyRest = fc.string({ unit: fc.constantFrom(...SIGNS, ...WORDS), maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...COMMANDS), anyRest, async (command, rest) => {
      const events = await start(command + rest);
      for await (const { type } of events) if (type === "reading") events.send({ type: "typed", text: "" });
      await complete(command + rest);
      expect(server.logLines).toEqual([]);
    }),
    seeded,
  );
});

test("the longest line of nested openings is refused", async () => {
  const { run, complete, server } = await startTerminal();
  for (const opening of ["(", "$(", '"$(', "${a:-", "{ ", "{a,", "$((", "[[ ! ", "if ", "! ", "`"]) {
    const line = opening.repeat(terminalLimits.lineCharacters / opening.length);
    expect((await run(line)).exitCode, opening).not.toBe(0);
    await complete(line);
  }
  expect(server.logLines).toEqual([]);
});
