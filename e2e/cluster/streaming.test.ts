import { runMapper, runStreaming } from "@howdah/jobs/testing/run-streaming";
import { expect, test } from "vitest";
import { emptyLocation } from "./testing/yarn-location.ts";

const USER = "howdah-student-b";

test("Python, a filter and JavaScript give the built-in location's bytes on YARN", async () => {
  const scripts = {
    "mapper.py": `import os, sys
skipped = open("skip.txt").read().split()
for line in sys.stdin:
    sys.stderr.write("reporter:counter:Own,lines,1\\n")
    for word in line.split():
        if word not in skipped:
            print(word, os.path.basename(os.environ["mapreduce_map_input_file"]), sep="\\t")
`,
    "reducer.js": `const counts = new Map();
for (const line of require("fs").readFileSync(0, "utf8").split("\\n").filter(Boolean))
  counts.set(line, (counts.get(line) ?? 0) + 1);
for (const [line, count] of counts) console.log(line + ":" + count);
`,
  };
  const options = [
    ...["-files", "skip.txt", "-numReduceTasks", "2"],
    ...["-mapper", "python3 mapper.py", "-combiner", "grep -v five", "-reducer", "node reducer.js"],
  ];
  const input = { "input/a": "one two 茶\ntwo three four five\n" };
  const localFiles = { "skip.txt": "three\n" };
  const { location } = await emptyLocation(USER);
  const onCluster = await runStreaming(scripts, options, input, { localFiles, location });
  const builtIn = await runStreaming(scripts, options, input, { localFiles });

  expect(onCluster.problems).toEqual([]);
  expect(onCluster.parts).toEqual(builtIn.parts);
  const lines = Object.values(onCluster.parts).join("").trimEnd().split("\n");
  expect(lines.sort()).toEqual(["four\ta:1", "one\ta:1", "two\ta:2", "茶\ta:1"]);
  expect(onCluster.counters.Own).toEqual({ lines: 2 });
});

test("a script's error on a node comes back with its own line", async () => {
  const { location } = await emptyLocation(USER);
  const script = "#!/usr/bin/env python3\nimport sys\nfor line in sys.stdin:\n    print(int(line))\n";
  const { problems } = await runMapper("mapper.py", script, "1\nten\n", { location });
  expect(problems).toMatchObject([{ errorName: "ValueError", stack: [{ file: "mapper.py", line: 4 }] }]);
});
