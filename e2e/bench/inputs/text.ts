import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cachedFolder } from "../../real-hadoop/cache.ts";
import { runTool } from "../../real-hadoop/run-tool.ts";

const INSTALLED = "/usr/share/dictd/gcide.dict.dz";

function dictionaryFile(): string {
  if (process.env.HOWDAH_BENCH_GCIDE) return process.env.HOWDAH_BENCH_GCIDE;
  if (existsSync(INSTALLED)) return INSTALLED;
  const unpacked = cachedFolder("bench/dict-gcide", (cwd) => {
    const need = "Debian's package tools, or HOWDAH_BENCH_GCIDE set to a copy of gcide.dict.dz";
    runTool("apt-get", ["download", "dict-gcide"], { need, cwd });
    runTool("dpkg-deb", ["-x", readdirSync(cwd)[0]!, "."], { need, cwd });
  });
  return join(unpacked, INSTALLED);
}

/** 40 MB of English: the GNU Collaborative International Dictionary, less its few bytes that are not UTF-8. */
function dictionary(): string {
  return gunzipSync(readFileSync(dictionaryFile())).toString().replaceAll("\uFFFD", "");
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g)!;
}

export function text40(folder: string): void {
  writeFileSync(join(folder, "text.txt"), dictionary());
}

/** Ten copies. In each the words move one place on through the same layout, so its lines are new. */
export function text400(folder: string): void {
  const text = dictionary();
  const words = wordsOf(text);
  for (let copy = 0; copy < 10; copy++) {
    let next = copy;
    appendFileSync(
      join(folder, "text.txt"),
      text.replace(/\S+/g, () => words[next++ % words.length]!),
    );
  }
}

export function longLine(folder: string): void {
  const line = `${wordsOf(dictionary()).join(" ")} `;
  writeFileSync(join(folder, "line.txt"), `${line.repeat(2).slice(0, 50_000_000)}\n`);
}

export function smallFiles(folder: string): void {
  const lines = dictionary().split("\n");
  const linesPerFile = 30;
  for (let file = 0; file < 10_000; file++) {
    const text = lines.slice(file * linesPerFile, (file + 1) * linesPerFile).join("\n");
    writeFileSync(join(folder, `${String(file).padStart(5, "0")}.txt`), `${text}\n`);
  }
}
