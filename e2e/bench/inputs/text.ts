import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { cachedFolder } from "../../real-hadoop/cache.ts";
import { runTool } from "../../real-hadoop/run-tool.ts";
import { seededRandom } from "../../real-hadoop/seeded-random.ts";
import { writeLines } from "./write-lines.ts";

/** One of Debian's `dict-` packages, less its few bytes that are not UTF-8. */
function debianDictionary(name: string): string {
  const installed = `/usr/share/dictd/${name}.dict.dz`;
  const setting = `HOWDAH_BENCH_${name.toUpperCase()}`;
  const download = (): string =>
    cachedFolder(`bench/dict-${name}`, (cwd) => {
      const need = `Debian's package tools, or ${setting} set to a copy of ${name}.dict.dz`;
      runTool("apt-get", ["download", `dict-${name}`], { need, cwd });
      runTool("dpkg-deb", ["-x", readdirSync(cwd)[0]!, "."], { need, cwd });
    });
  const file = process.env[setting] ?? (existsSync(installed) ? installed : join(download(), installed));
  return gunzipSync(readFileSync(file)).toString().replaceAll("\uFFFD", "");
}

/** 40 MB of English: the GNU Collaborative International Dictionary. */
function dictionary(): string {
  return debianDictionary("gcide");
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g)!;
}

export function text40(folder: string): void {
  writeFileSync(join(folder, "text.txt"), dictionary());
}

export function text4(folder: string): void {
  const text = dictionary();
  writeFileSync(join(folder, "text.txt"), text.slice(0, text.indexOf("\n", 4_000_000) + 1));
}

/** In each copy the words move one place on through the same layout, so its lines are new. */
function writeCopies(folder: string, copies: number): void {
  const text = dictionary();
  const words = wordsOf(text);
  const gaps = text.split(/\S+/);
  for (let copy = 0; copy < copies; copy++) {
    const pieces = words.map((_, index) => gaps[index] + words[(index + copy) % words.length]!);
    appendFileSync(join(folder, "text.txt"), pieces.join("") + gaps.at(-1));
  }
}

export function text400(folder: string): void {
  writeCopies(folder, 10);
}

export function text4000(folder: string): void {
  writeCopies(folder, 100);
}

/** 31 MB of English on which nothing was tuned. */
export function wordNet(folder: string): void {
  writeFileSync(join(folder, "text.txt"), debianDictionary("wn"));
}

export function gzipped40(folder: string): void {
  writeFileSync(join(folder, "text.txt.gz"), gzipSync(dictionary()));
}

/** Made-up words of one to four Chinese characters, with spaces between them and Zipf's frequencies. */
export function chinese40(folder: string): void {
  const random = seededRandom(5);
  const character = (): string => String.fromCharCode(0x4e00 + random(5000));
  const words = Array.from({ length: 200_000 }, () =>
    Array.from({ length: 1 + random(4) }, character).join(""),
  );
  const word = (): string => words[Math.floor(words.length ** (random(1e6) / 1e6))]!;
  writeLines(join(folder, "text.txt"), 240_000, () => Array.from({ length: 20 }, word).join(" "));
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
