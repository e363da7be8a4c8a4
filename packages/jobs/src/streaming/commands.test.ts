import { expect, test } from "vitest";
import { runMapper, runStreaming } from "../testing/run-streaming.ts";

const INPUT = "one 茶\ntwo\n";
const SHOUTED = "ONE 茶\t\nTWO\t\n";

test.each([
  `#!/usr/bin/env node
   const lines = require("readline").createInterface({ input: process.stdin, terminal: false });
   const all = [];
   if (require.main === module) lines.on("line", (line) => all.push(line.toUpperCase())).on("close", () => console.log("%s", all.join("\\n")));`,
  `import { createInterface } from "node:readline";
   import { stdin } from "node:process";
   export const shout = async (line) => line.toUpperCase();
   for await (const line of createInterface({ input: stdin })) console.log(await shout(line));`,
  `let text = "";
   process.stdin.setEncoding("utf8").on("data", (chunk) => (text += chunk));
   process.stdin.on("end", () => { process.stdout.write(text.toUpperCase()); process.exit(0); console.log("never"); });`,
  `for (const letter of require("fs").readFileSync(0, "utf8").toUpperCase())
     await new Promise((resolve) => process.stdout.write(letter, resolve));`,
  `import fs from "fs"; process.stdout.write(fs.readFileSync(0, "utf8").toUpperCase());`,
  `const all = [];
   require("readline").createInterface({ input: process.stdin }).on("line", (line) => all.push(line));
   process.once("beforeExit", () => console.debug(all.join("\\n").toUpperCase()));`,
  `for await (const line of require("readline").createInterface({ input: process.stdin })) {
     console.log(line.toUpperCase());
     if (line === "two") process.exit(0);
   }`,
  `async function main() {
     const lines = await Array.fromAsync(require("readline").createInterface({ input: process.stdin }));
     for (const line of await Array.fromAsync(lines, async (line) => line.toUpperCase())) console.log(line);
   }
   main();`,
  `const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
   console.log((await lines.next()).value.toUpperCase());
   for await (const line of lines) console.log(line.toUpperCase());`,
])("a script for Node runs: %s", async (script) => {
  const { part, problems } = await runMapper("m.js", script, INPUT);
  expect([problems, part]).toEqual([[], SHOUTED]);
});

test("a JavaScript error leads to its line and its record, also from an async function", async () => {
  const scripts = {
    "parse.ts": "export function parse(line: string) {\n  return JSON.parse(line);\n}",
    "m.js": `import { parse } from "./parse.ts";
      async function main() {
        for await (const line of require("readline").createInterface({ input: process.stdin }))
          console.log(parse(line));
      }
      main();`,
  };
  const { problems } = await runStreaming(scripts, ["-mapper", "node m.js"], "1\n2\n3\n4\nx\n5\n6\n");
  expect(problems).toMatchObject([{ errorName: "SyntaxError", input: { offset: 8, record: "x" } }]);
  expect(problems[0].stack.slice(0, 2)).toMatchObject([
    { file: "parse.ts", line: 2 },
    { file: "m.js", line: 4 },
  ]);
  const broken = await runMapper("m.js", '\nimport "node:net";');
  expect(broken.problems).toMatchObject([{ id: "compile-error", stack: [{ file: "m.js", line: 2 }] }]);
});

test("a top-level await that never ends fails the job, as it does on Node", async () => {
  const script = `const lines = require("readline").createInterface({ input: process.stdin });
    await new Promise((resolve) => lines.on("end", resolve));
    console.log("total");`;
  expect((await runMapper("m.js", script)).problems[0].message).toContain("never settled");
});

test("an error names a script's module without the bundler's prefix", async () => {
  const { problems } = await runMapper("m.js", 'import fs from "node:fs"; fs.watch();');
  expect(problems).toMatchObject([{ message: "fs.watch is not a function" }]);
});

test("an error inside Array.fromAsync fails the job", async () => {
  const { problems } = await runMapper(
    "m.js",
    "Array.fromAsync(process.stdin, () => { throw new Error('no'); });",
  );
  expect(problems).toMatchObject([{ message: "no" }]);
});

test("PHP scripts count words, and a fatal error leads to its line", async () => {
  const scripts = {
    "m.php": `#!/usr/bin/php
<?php
while (($line = fgets(STDIN)) !== false)
    foreach (preg_split('/\\s+/u', $line, -1, PREG_SPLIT_NO_EMPTY) as $word) echo $word, "\\t", $argv[1], "\\n";`,
    "r.php": `<?php
$counts = [];
foreach (file("php://stdin") as $line) { [$word, $count] = explode("\\t", $line); @$counts[$word] += (int) $count; }
foreach ($counts as $word => $count) printf("%s\\t%d%s\\n", $word, $count, getenv("UNIT"));
echo $undefined;`,
  };
  const options = ["-mapper", "m.php 2", "-reducer", "php r.php", "-cmdenv", "UNIT=x"];
  const { part, problems, log } = await runStreaming(scripts, options, "茶 a\na\n");
  expect([problems, part]).toEqual([[], "a\t4x\n茶\t2x\n"]);
  expect(log).toContain("Undefined variable $undefined");
  const failed = await runMapper("m.php", '<?php\n\nthrow new RangeException("too far");');
  expect(failed.problems).toMatchObject([
    { errorName: "RangeException", message: "too far", stack: [{ file: "m.php", line: 3 }] },
  ]);
});

test("the terminal's filters are commands, and one that stops early still has its input counted", async () => {
  const counted = await runStreaming(
    {},
    ["-mapper", "cut -d ' ' -f 2", "-reducer", "/usr/bin/uniq -c"],
    "1 b\n2 a\n3 b\n",
  );
  expect(counted.part).toBe("      1 a\t\n      2 b\t\n");
  const cut = await runStreaming({}, ["-mapper", "head -2"], "x\n".repeat(50_000));
  expect(cut.part).toBe("x\t\nx\t\n");
  expect(cut.counters["Map-Reduce Framework"]["Map input records"]).toBe(50_000);
  expect((await runStreaming({}, ["-mapper", "grep z"])).problems).toMatchObject([{ id: "command-failed" }]);
  const allowed = await runStreaming({}, [
    "-mapper",
    "grep z",
    "-jobconf",
    "stream.non.zero.exit.is.failure=false",
  ]);
  expect([allowed.exitCode, allowed.part]).toEqual([0, ""]);
});

const LIBRARY = "org.apache.hadoop.mapred.lib";
const BY_FIELDS = `-Dmapred.partitioner.class=${LIBRARY}.KeyFieldBasedPartitioner`;

// "a" hashes to 97 by key fields, and to 31 + 97 as a Text.
test.each([
  [[BY_FIELDS], "part-00001"],
  [[BY_FIELDS, "-partitioner", `${LIBRARY}.HashPartitioner`], "part-00000"],
  [["-Dmapred.mapper.class=my.Replaced", `-Dmapred.reducer.class=${LIBRARY}.IdentityReducer`], "part-00000"],
  [[`-Dmapred.output.value.groupfn.class=${LIBRARY}.KeyFieldBasedComparator`], "part-00000"],
])("a class that is given as a setting yields to its option: %j", async (options, part) => {
  const { parts } = await runStreaming({}, [...options, "-mapper", "cat", "-numReduceTasks", "2"]);
  expect(parts[part]).toBe("a\t\n");
});

const OWN_KEY = "-Dmapreduce.job.output.key.class=my.Own";
const TEXT_KEY = "-Dmapred.output.key.class=org.apache.hadoop.io.Text";

test.each([
  [[OWN_KEY, "-mapper", "cat"], "a\t\n"],
  [[OWN_KEY, "-mapper", "cat", "-reducer", "cat"], "a\t\n"],
  [[OWN_KEY, "-numReduceTasks", "0"], "0\ta\n"],
  [[TEXT_KEY, "-inputformat", "KeyValueTextInputFormat"], "a\t\n"],
])(
  "a type that is given as a setting does no harm where it is right or unused: %j",
  async (options, part) => {
    expect(await runStreaming({}, options, "a")).toMatchObject({ problems: [], part });
  },
);

test.each([
  [["-mapper", "python3", "m.py"], "unexpected argument, m.py. A command with spaces needs quotes"],
  [["-mapper", "python3 m.py"], "Hand it to them with -files m.py"],
  [["-mapper", "python3 other.py"], "File: other.py does not exist."],
  [["-mapper", "python2 m.py"], 'Cannot run program "python2"'],
  [["-mapper", "awk 1"], 'Cannot run program "awk"'],
  [["-mapper", "sort -Z"], "sort: invalid option -Z"],
  [["-mapper", "cat | sort"], "cannot take |"],
  [["-mapper", "cat", "-mapper", "cat"], "-mapper is given twice"],
  [["-mapper"], "Missing argument for option: mapper"],
  [["-reducer", "cat"], "Type mismatch in key from map"],
  [["-maper", "cat"], "Unrecognized option: -maper"],
  [["-numReduceTasks", "many"], "many"],
  [["-cmdenv", "A=b c"], "-cmdenv needs NAME=VALUE without a space"],
  [["-partitioner", "my.Own"], "-partitioner : class not found : my.Own"],
  [["-Dmapred.partitioner.class=my.Own", "-numReduceTasks", "2"], "class not found : my.Own"],
  [["-Dmapreduce.job.partitioner.class=my.Own"], "older API. Use -partitioner"],
  [["-Dmapreduce.job.outputformat.class=my.Own"], "older API. Use -outputformat"],
  [["-Dmapreduce.map.class=my.Own"], "older API. Use -mapper"],
  [
    [TEXT_KEY],
    "output.key.class is org.apache.hadoop.io.Text, but the job gives org.apache.hadoop.io.LongWritable",
  ],
  [["-Dmapred.mapoutput.value.class=my.Own"], "mapreduce.map.output.value.class is my.Own"],
  [[OWN_KEY, "-mapper", "cat", "-outputformat", "SequenceFileOutputFormat"], "key.class is my.Own"],
  [["-Dmapreduce.job.combiner.group.comparator.class=my.Own"], "Howdah has no such class"],
  [["-Dmapred.reducer.class=my.Own"], "Give -reducer a command"],
  [["-Dmapreduce.job.combine.class=my.Own"], "Give -combiner a command"],
  [["-Dmapred.output.value.groupfn.class=my.Own"], "Find the groups in the reducer"],
  [["-Dmapred.text.key.comparator.options=-rn"], "Invalid key-field option -rn"],
  [["-Dstream.map.output=typedbytes"], "read and write only text"],
  [["-files", "x/a.txt,y/a.txt"], "Two files are named a.txt"],
])("%j is refused before any job starts", async (options, message) => {
  const run = await runStreaming({}, options, "a", { source: { "m.py": "" } });
  expect(run.problems).toMatchObject([{ id: "invalid-job", message: expect.stringContaining(message) }]);
  expect(run.eventsOf("job-started")).toEqual([]);
});
