import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { cachedFolder } from "../../real-hadoop/cache.ts";
import { runTool } from "../../real-hadoop/run-tool.ts";
import { seededRandom } from "../../real-hadoop/seeded-random.ts";
import { writeLines } from "./write-lines.ts";

const DICTIONARY_MEGABYTES = 40;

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

/**
 * The dictionary's beginning, or copies of all of it. In each copy the words move one place on through
 * the same layout, so its lines are new.
 */
function* english(megabytes: number): Generator<string> {
  const text = dictionary();
  const copies = megabytes / DICTIONARY_MEGABYTES;
  yield copies < 1 ? text.slice(0, text.indexOf("\n", megabytes * 1e6) + 1) : text;
  if (copies <= 1) return;
  const words = wordsOf(text);
  const gaps = text.split(/\S+/);
  for (let copy = 1; copy < copies; copy++) {
    const pieces = words.map((_, index) => gaps[index] + words[(index + copy) % words.length]!);
    yield pieces.join("") + gaps.at(-1);
  }
}

export function plainText(folder: string, megabytes: number): void {
  for (const text of english(megabytes)) appendFileSync(join(folder, "text.txt"), text);
}

/** 31 MB of English on which nothing was tuned. */
export function wordNet(folder: string): void {
  writeFileSync(join(folder, "text.txt"), debianDictionary("wn"));
}

export function gzipped(folder: string, megabytes: number): void {
  for (const text of english(megabytes)) appendFileSync(join(folder, "text.txt.gz"), gzipSync(text));
}

/** Made-up words of one to four Chinese characters, with spaces between them and Zipf's frequencies. */
export function chinese(folder: string, megabytes: number): void {
  const random = seededRandom(5);
  const character = (): string => String.fromCharCode(0x4e00 + random(5000));
  const words = Array.from({ length: 200_000 }, () =>
    Array.from({ length: 1 + random(4) }, character).join(""),
  );
  const word = (): string => words[Math.floor(words.length ** (random(1e6) / 1e6))]!;
  writeLines(join(folder, "text.txt"), 6000 * megabytes, () => Array.from({ length: 20 }, word).join(" "));
}

export function longLine(folder: string): void {
  const line = `${wordsOf(dictionary()).join(" ")} `;
  writeFileSync(join(folder, "line.txt"), `${line.repeat(2).slice(0, 50_000_000)}\n`);
}

function writeFiles(folder: string, texts: Iterable<string>, linesPerFile: number, mostFiles: number): void {
  let file = 0;
  for (const text of texts) {
    const lines = text.split("\n");
    for (let start = 0; start < lines.length && file < mostFiles; start += linesPerFile) {
      const name = `${String(file++).padStart(5, "0")}.txt`;
      writeFileSync(join(folder, name), `${lines.slice(start, start + linesPerFile).join("\n")}\n`);
    }
  }
}

/** Of about 100 kB each. */
export function smallFiles(folder: string, megabytes: number): void {
  writeFiles(folder, english(megabytes), 3000, Number.POSITIVE_INFINITY);
}

export function tinyFiles(folder: string): void {
  writeFiles(folder, [dictionary()], 30, 10_000);
}
