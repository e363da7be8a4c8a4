import { expect, test } from "vitest";
import { startTerminal } from "./testing/test-terminal.ts";

const FILES = { "a.txt": "b 2\na 10\n", "docs/雲 端.txt": "雲\n", ".hidden": "" };

test.each([
  [`echo 'a  b' "$USER" c\\ d \\* '$HOME'`, "a  b owner c d * $HOME\n"],
  ["echo -n a; echo -e '\\tb\\c'", "a\tb"],
  ["echo * d*/* none*", "a.txt docs docs/雲 端.txt none*\n"],
  ["ls; ls -a | cat", "a.txt  docs/\n.hidden\na.txt\ndocs\n"],
  ["cd docs && pwd && cat *; cd ../../..; pwd; cat ~/a.txt", "/docs\n雲\n/\nb 2\na 10\n"],
  ["cat x 2> /dev/null || echo no && echo $?", "no\n0\n"],
  ["cat x > log 2>&1; echo more >> log; cat < log", "cat: x: No such file or directory\nmore\n"],
  ["sort a.txt > a.txt; cat a.txt", "a 10\nb 2\n"],
  ["cat a.txt a.txt | sort -k2nr | uniq -c | head -1", "      2 a 10\n"],
  [
    "wc a.txt docs/*; grep -c 雲 a.txt docs/*",
    " 2  4  9 a.txt\n 1  1  4 docs/雲 端.txt\n 3  5 13 total\na.txt:0\ndocs/雲 端.txt:1\n",
  ],
  ["sort a.txt x 2> /dev/null; echo $?; grep -q zzz x a.txt 2> /dev/null; echo $?", "2\n2\n"],
  ["grep b a.txt x 2> /dev/null; echo $?; grep -q b x a.txt 2> /dev/null; echo $?", "a.txt:b 2\n2\n0\n"],
  [
    "wc -l x a.txt 2> /dev/null; head -1 x a.txt 2> /dev/null; echo $?",
    "2 a.txt\n2 total\n==> a.txt <==\nb 2\n1\n",
  ],
  ["echo -ne '\\xff\\n\\x80' | sort | hadoop fs -put - raw; hdfs dfs -cat raw | wc -c", "4\n"],
  ["cd docs; bin/hadoop fs -put * x; $HADOOP_HOME/bin/hadoop fs -get x; ls", "x  雲 端.txt\n"],
  ["hadoop fs -put a.txt a; hadoop fs -cat {a,b}; echo '{a,b}' {}", "b 2\na 10\n{a,b} {}\n"],
  ["mkdir -p b/c; rm -r docs a.txt; ls", "b/\n"],
])("%s", async (line, output) => {
  expect(await (await startTerminal(FILES)).run(line)).toEqual({ output, exitCode: 0 });
});

test.each([
  ["/bin/sh > a.txt", "sh: command not found", 127],
  ["cat /etc/passwd", "cat: /etc/passwd: No such file or directory", 1],
  ["hadoop fs -cat file:///etc/passwd", "No such file or directory", 1],
  ["rm a.txt; echo 'open", "syntax error", 2],
  ["rm a.txt; for x in 1; do echo; done", "not supported here", 2],
  ["rm a.txt &", "&: not supported here", 2],
  ["rm -r $DIR/*", "$DIR: not supported here", 2],
  ["echo $(ls)", "$(ls): not supported here", 2],
  ["mkdir -p src/{a,b}", "{a,b}: not supported here", 2],
  ["echo {1..3} > a.txt", "{1..3}: not supported here", 2],
  ["rm -r /", "the whole project cannot be removed", 1],
  ["sort -z a.txt", "sort: invalid option -z\nusage: sort [", 2],
  ["grep '[' a.txt", "grep: invalid regular expression '['", 2],
  ["echo x > docs", "docs: Is a directory", 1],
  [`ls${" | cat".repeat(8)}`, "at most 8 commands", 2],
  ["hadoop jar a.jar Missing", "the project has no Missing.ts", 1],
  ["mapred job -kill job_9_0001", "Could not find job job_9_0001", 255],
])("%s is refused, and changes nothing", async (line, message, exitCode) => {
  const { run, tree } = await startTerminal(FILES);
  expect(await run(line)).toEqual({ output: expect.stringContaining(message), exitCode });
  expect(await tree()).toEqual({ ...FILES, "docs/": null });
});

test.each([
  ["ec", "echo ", []],
  ["ls | s", "ls | sort ", []],
  ["cat d", "cat docs/", []],
  ["cat 'docs/雲 ", "cat docs/雲\\ 端.txt ", []],
  ["hadoop fs -mk", "hadoop fs -mkdir ", []],
  ["hadoop fs -put a", "hadoop fs -put a.txt ", []],
  ["hadoop fs -put a.txt r", "hadoop fs -put a.txt remote", ["remote1/", "remote2/"]],
  ["hadoop fs -get remote1 d", "hadoop fs -get remote1 docs/", []],
  ["hadoop fs -ls /user/other/", "hadoop fs -ls /user/other/", []],
  ["./a", "./a.txt ", []],
  ["mapred streaming -num", "mapred streaming -numReduceTasks ", []],
  ["mapred streaming -files a", "mapred streaming -files a.txt ", []],
  ["hadoop jar x.jar W", "hadoop jar x.jar WordCount ", []],
])("Tab after %s", async (typed, text, choices) => {
  const { run, complete } = await startTerminal({ ...FILES, "src/WordCount.ts": "" });
  await run("hadoop fs -mkdir remote1 remote2");
  expect(await complete(typed)).toEqual({ text, choices });
});
