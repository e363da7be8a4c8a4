import { expect, test } from "vitest";
import { NOT_UBER } from "../testing/programs.ts";
import { runMapper, runStreaming, WORD_COUNT } from "../testing/run-streaming.ts";

const COUNT_WORDS = ["-mapper", "python3 mapper.py", "-reducer", "./reducer.py"];

test.each([[[]], [[NOT_UBER]]])("WordCount runs unchanged (%j)", async (args) => {
  const { parts, problems } = await runStreaming(WORD_COUNT, [...args, ...COUNT_WORDS], "b 茶 a\nb\n");
  expect(problems).toEqual([]);
  expect(parts).toEqual({ _SUCCESS: "", "part-00000": "a\t1\nb\t2\n茶\t1\n" });
});

test("a combiner runs in the middle of the mapper, at each spill", async () => {
  const input = Array.from({ length: 60_000 }, (_, line) => `w${line % 30_000} all\n`).join("");
  const options = ["-Dmapreduce.task.io.sort.mb=1", "-combiner", "reducer.py", ...COUNT_WORDS];
  const { part, counters, problems } = await runStreaming(WORD_COUNT, options, input);
  expect(problems).toEqual([]);
  expect(part.split("\n").filter((line) => !/^w\d+\t2$/.test(line))).toEqual(["all\t60000", ""]);
  expect(counters["Map-Reduce Framework"]["Combine output records"]).toBeGreaterThan(30_001);
});

test("a script has its arguments, its modules, its data files, the settings and the standard library", async () => {
  const scripts = {
    "lib/words.py": "def shout(text):\n    return text.upper()\n",
    "main.py": `import atexit, hashlib, json, os, sqlite3, sys, tempfile, time, xml.etree.ElementTree as tree
from fractions import Fraction
import words
time.sleep(0.01)
with tempfile.TemporaryFile() as scratch, open("made.txt", "w") as made:
    scratch.write(b"x"), made.write("y")
print(json.dumps([__name__, sys.argv, words.shout(open("stop.txt", encoding="utf-8").read()), open("table").read()]))
print(*(os.environ[name] for name in ["map_input_file", "mapreduce_task_ismap", "my_setting", "MODE"]))
print(Fraction(1, 3) * 6, hashlib.md5(b"").hexdigest()[:4], tree.fromstring("<a b='c'/>").get("b"), open("made.txt").read())
atexit.register(print, "at exit")
left_open = open(1, "w", closefd=False)
left_open.write("left open")
`,
  };
  const { part, problems } = await runStreaming(
    scripts,
    [
      ...["-D", "my.setting=a b", "-files", "stop.txt,hdfs:///user/student/t#table", "-cmdenv", "MODE=x=y"],
      ...["-mapper", "python -u main.py 'one two' 3", "-numReduceTasks", "0"],
    ],
    { "input/a": "a", t: "from hdfs" },
    { localFiles: { "stop.txt": "thé" } },
  );
  expect(problems).toEqual([]);
  expect(part.split("\t\n")).toEqual([
    '["__main__", ["main.py", "one two", "3"], "TH\\u00c9", "from hdfs"]',
    "/user/student/input/a true a b x=y",
    "2 d41d c y",
    "at exit",
    "left open",
    "",
  ]);
});

test("a traceback leads to the student's lines, and names the record that was being read", async () => {
  const scripts = {
    "src/parse.py": "import json\n\ndef parse(line):\n    return json.loads(line)\n",
    "src/m.py": "import sys\nfrom parse import parse\nfor line in sys.stdin:\n    print(parse(line))\n",
  };
  const good = "12345\n".repeat(20_000);
  const { problems, log, exitCode } = await runStreaming(scripts, ["-mapper", "m.py"], `${good}"茶\n${good}`);
  expect(exitCode).toBe(1);
  expect(problems).toMatchObject([
    {
      errorName: "JSONDecodeError",
      stack: [
        { file: "src/parse.py", line: 4, functionName: "parse" },
        { file: "src/m.py", line: 4, functionName: "<module>" },
      ],
      input: { path: "/user/student/input/a", offset: good.length, record: '"茶' },
    },
  ]);
  expect(log).toMatch(
    /^Traceback \(most recent call last\):\n {2}File "m.py", line 4, in <module>\n {4}print\(parse/,
  );
});

test("a reducer's error names its key, and no record is blamed when all were read first", async () => {
  const scripts = { "r.py": "import sys\nfor line in sys.stdin:\n    assert line[0] != 'b'\n" };
  const { problems } = await runStreaming(scripts, ["-mapper", "cat", "-reducer", "r.py"], "a\nb\nc\nd\n");
  expect(problems).toMatchObject([{ errorName: "AssertionError", key: "b" }]);
  const whole = await runMapper(
    "m.py",
    "import sys\nfor line in sys.stdin.readlines():\n    int(line)",
    "x\n1\n",
  );
  expect([whole.problems[0].errorName, whole.problems[0].input]).toEqual(["ValueError", undefined]);
});

test.each([
  ["x = 1\r\nprint 'old'\r\n", { errorName: "SyntaxError", stack: [{ file: "m.py", line: 2 }] }],
  ["def f():\n    f()\nf()", { errorName: "RecursionError" }],
  ["import numpy", { errorName: "ModuleNotFoundError", message: "No module named 'numpy'" }],
  ["import sys\nsys.exit(3)", { id: "command-failed", details: { command: "m.py", code: 3 } }],
  ["import os\nos._exit(4)", { id: "command-failed", details: { code: 4 } }],
  ["import sys\nsys.stdout.buffer.write(b'ab\\xff')", { message: expect.stringContaining("offset 2") }],
])("%j fails the job, with the reason", async (script, problem) => {
  expect((await runMapper("m.py", script)).problems).toMatchObject([problem]);
});

test.each(["pass", "print(n)"])(
  "a recursion through C that fills the stack leads to its line: %s",
  async (step) => {
    const script = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def climb(n):
    ${step}; return climb(n + 1)
climb(0)`;
    const { problems, log } = await runMapper("m.py", script);
    expect(problems[0].errorName).toBe("RecursionError");
    expect(problems[0].stack[0]).toMatchObject({ file: "m.py", line: 5, functionName: "climb" });
    expect(log).toContain("Previous line repeated");
  },
);

test("reporter lines become counters and a status, and other lines of stderr the task's log", async () => {
  const script = `import sys
for line in sys.stdin:
    print("reporter:counter:Quality,Lines read,2", file=sys.stderr)
sys.stderr.write("100% plain\\nreporter:counter:too,many,commas,1\\nreporter:status: nearly there")`;
  const run = await runMapper("m.py", script, "a\nb\n");
  expect(run.counters.Quality).toEqual({ "Lines read": 4 });
  expect(run.log).toMatch(/^100% plain\nCannot parse reporter line: reporter:counter:too,many/);
  expect(run.eventsOf("attempt-ended")[0].status).toBe("nearly there");
});
