import { WORD_COUNT } from "@howdah/jobs/testing/run-streaming";
import { expect, test } from "vitest";
import { startTerminal } from "./testing/test-terminal.ts";

const FILES = {
  "py/mapper.py": WORD_COUNT["mapper.py"],
  "py/reducer.py": WORD_COUNT["reducer.py"],
  "py/a.txt": "b 茶 a\nb\n",
  "shout.js": 'process.stdout.write(require("fs").readFileSync(0, "utf8").toUpperCase());',
  "broken.js": "\nnull.x;",
  "broken.py": "\n1 / 0",
};
const COUNTS = "a\t1\nb\t2\n茶\t1\n";

test("scripts run in a pipe, and read the project's files", async () => {
  const { run } = await startTerminal(FILES);
  expect(await run("cd py; cat a.txt | ./mapper.py | sort | python reducer.py | node ../shout.js")).toEqual({
    output: COUNTS.toUpperCase(),
    exitCode: 0,
  });
  const endless = `python3 -c 'while True: print(open("a.txt").readline().split()[1])' | head -1`;
  expect(await run(endless)).toEqual({ output: "茶\n", exitCode: 0 });
});

test("a script with a byte order mark prints none, and one that is not UTF-8 is named", async () => {
  const { run } = await startTerminal({ "marked.php": '\ufeff<?php\r\necho "a";' });
  expect(await run("php marked.php")).toEqual({ output: "a", exitCode: 0 });
  await run(`python3 -c 'import sys; sys.stdout.buffer.write("print(1)".encode("utf-16"))' > wide.py`);
  expect((await run("python3 wide.py")).output).toContain("wide.py is not UTF-8 text");
});

test("a script's listener for its exit may set the exit code, or fail", async () => {
  const onExit = (body: string) => `process.on("exit", () => { console.log("bye"); ${body} });`;
  const { run } = await startTerminal({
    "exits.js": onExit("process.exit(3);"),
    "fails.js": onExit("null.x;"),
  });
  expect(await run("node exits.js")).toEqual({ output: "bye\n", exitCode: 3 });
  expect(await run("node fails.js 2> log")).toEqual({ output: "bye\n", exitCode: 1 });
});

test("mapred streaming and hadoop jar find the scripts from the current folder", async () => {
  const { run } = await startTerminal(FILES);
  await run("cd py; hadoop fs -put a.txt");
  const job = `-files mapper.py,reducer.py -mapper 'python3 mapper.py' \\\n -reducer reducer.py -input a.txt -output`;
  for (const [output, start] of [
    ["one", "mapred streaming"],
    ["two", "hadoop jar $HADOOP_HOME/share/hadoop/tools/lib/hadoop-streaming-*.jar"],
  ])
    expect(await run(`${start} ${job} ${output} 2> log && hadoop fs -cat ${output}/part-00000`)).toEqual({
      output: COUNTS,
      exitCode: 0,
    });
});

test("a script that cannot run says why, and changes no file", async () => {
  const { run, tree } = await startTerminal(FILES);
  for (const [line, message, exitCode] of [
    ["./broken.py", 'File "./broken.py", line 2', 1],
    ["node broken.js", "broken.js:2", 1],
    ["python3 none.py", "File: none.py does not exist.", 1],
    ["./none.py", "none.py: command not found", 127],
    ["py/a.txt", 'Cannot run program "py/a.txt"', 1],
    [`python3 -c 'open("py/a.txt", "w")'`, "PermissionError", 1],
    [`python3 -c 'import sys; sys.exit(7)'`, "", 7],
  ])
    expect(await run(line), line).toEqual({ output: expect.stringContaining(message), exitCode });
  expect(await tree()).toEqual({ ...FILES, "py/": null });
});

test("the screen shows each line at once, and Ctrl-C stops a script", async () => {
  const { start } = await startTerminal({ "loop.py": 'print("before")\nwhile True: pass' });
  const events = await start("./loop.py");
  const seen = [];
  for await (const event of events) {
    seen.push(event);
    if (event.type === "output") events.send({ type: "interrupt" });
  }
  expect(seen).toMatchObject([{ text: "before\n" }, { type: "exit", exitCode: 130 }]);
});
