import { streamingSetup } from "@howdah/jobs/testing/run-streaming";
import { expect, test } from "vitest";
import { shakeProgram } from "../testing/shake-program.ts";
import { reportText } from "./report-text.ts";

const files = { "input/a": "a\t1\na\t2\nb\t5\na\t9\nb\t7\na\t4\n" };

/** A reducer that prints `result` of each key's `values`. */
const reducer = (result: string) => `const groups = new Map();
for (const [, key, value] of require("fs").readFileSync(0, "utf8").matchAll(/(.*)\\t(.*)/g))
  groups.set(key, [...(groups.get(key) ?? []), Number(value)]);
for (const [key, values] of groups) console.log(key + "\\t" + ${result});`;

const shakeReducer = (result: string, ...options: string[]) =>
  shakeProgram({
    ...streamingSetup({ "r.js": reducer(result) }, ["-mapper", "cat", "-reducer", "node r.js", ...options]),
    files,
  });

test("a Streaming job whose reducer may be its combiner holds", async () => {
  expect(await shakeReducer("Math.max(...values)", "-combiner", "node r.js")).toMatchObject({
    verdict: "holds",
    ids: [],
  });
});

test("one whose reducer may not is told so in Streaming's words, at its script", async () => {
  const report = await shakeReducer("values.length", "-combiner", "node r.js");
  expect(report.findings[0].advice).toMatchObject({ id: "reducer-as-combiner", place: { file: "r.js" } });
  expect(reportText(report, "en")).toMatch(/node r\.js cannot be both.*Remove -combiner/s);
});

test("values reach a command in other orders", async () => {
  expect((await shakeReducer("values[0]")).ids).toEqual(["depends-on-value-order"]);
});
