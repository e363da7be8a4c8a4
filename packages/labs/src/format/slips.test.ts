import { expect, test } from "vitest";
import { fileSet, type Texts, wordCountLab } from "../testing/lab-files.ts";
import { parseLab, parseNewLab } from "./lab.ts";

function moved(from: string, to: string, texts = wordCountLab()): Texts {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path === from ? to : path, text]));
}
const withInput = (path: string, args: string) => wordCountLab({ inputs: { [path]: { arguments: args } } });
const byHand = (manifest: object) =>
  moved("hidden/quokka.txt", "notes.txt", wordCountLab({ answer: "hdfs", ...manifest }));

test.each<[Texts, RegExp]>([
  [moved("solution/Main.ts", "solution/main.ts"), /^solution\/main.ts: .*not replace starter\/Main.ts/],
  [moved("solution/Main.ts", "solution/Main.ts.txt"), /not replace starter\/Main.ts/],
  [moved("solution/Main.ts", "solution/src/Main.ts"), /not replace starter\/Main.ts/],
  [
    wordCountLab({}, { "starter/jobs/A.ts": "", "solution/Jobs/A.ts": "" }),
    /not replace starter\/jobs\/A.ts/,
  ],
  [withInput("hidden/Quokka.txt", "3"), /hidden\/Quokka.txt, but the lab has hidden\/quokka.txt/],
  [withInput("hidden/quokka", "{input} {output} 3"), /but the lab has hidden\/quokka.txt/],
  [wordCountLab({ arguments: "-mapper ‘python3 map.py’" }), /curly quotes do not keep ‘python3 map.py’/],
  [moved("hints.md", "Hints.md.txt"), /name it hints.md/],
  [wordCountLab({}, { "handout.zh_TW.md": "字" }), /name it handout.zh-TW.md/],
  [wordCountLab({}, { "hints.md": "One\r\n—\r\nTwo" }), /^hints.md: .*three hyphens/],
  [moved("solution/Main.ts", "solution/.gitkeep", byHand({})), /nobody could pass/],
  [byHand({ require: { shuffleBytes: 0 } }), /nothing in require/],
  [
    wordCountLab({}, { "lab.json": '{"title":"}","require":{"job":true},\n"require":{}}' }),
    /line 2 gives "require"/,
  ],
  [wordCountLab({}, { "starter/run.json": Buffer.from("{}", "utf16le") }), /run.json is not UTF-8/],
  [wordCountLab({}, { "starter/run.json": "{“configurations”: []}" }), /^starter\/run.json: line 1/],
])("a slip is refused in a new lab, and a stored lab that has it still opens (%#)", (texts, cause) => {
  expect(() => parseNewLab(fileSet(texts))).toThrow(cause);
  expect(() => parseLab(fileSet(texts))).not.toThrow();
});

test.each<Texts>([
  wordCountLab({}, { "starter/a/Job.ts": "", "solution/b/Job.ts": "" }),
  wordCountLab({}, { "handout.docx": "", "hints.md.txt": "", "hints-old.md": "" }),
  wordCountLab({ arguments: "'“a b”' “c”", points: 2, inputs: { "visible/small.txt": { points: 3 } } }),
  wordCountLab({}, { "starter/run.json": "\r\n" }),
  withInput("hidden/quokka", "3"),
  withInput("visible/Quokka.txt", "{input}"),
  byHand({ require: { job: false } }),
])("what only looks like a slip is accepted (%#)", (texts) => {
  expect(() => parseNewLab(fileSet(texts))).not.toThrow();
});
