import { streamingSetup, WORD_COUNT } from "@howdah/jobs/testing/run-streaming";
import { traceFlow } from "@howdah/jobs/trace/flow";
import { expect, test } from "vitest";
import { keptJob } from "./testing/kept-job.ts";

test("the data flow credits each printed line to its input line, or to the key that had just ended", async () => {
  const setup = streamingSetup(WORD_COUNT, ["-mapper", "mapper.py", "-reducer", "reducer.py"]);
  const { replay } = await keptJob({ ...setup, files: { "input/a": "b a\n\nb c\n" } });
  const { calls } = await replay(traceFlow);
  const told = calls.map(({ input, key, writes }) => [
    input?.value ?? key,
    writes.map((write) => `${write.key}=${write.value}`).join(),
  ]);
  expect(told).toEqual([
    ["b a", "b=1,a=1"],
    ["", ""],
    ["b c", "b=1,c=1"],
    ["a", "a=1"],
    ["b", "b=2"],
    ["c", "c=1"],
  ]);
});
