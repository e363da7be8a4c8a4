import { posix } from "node:path";
import { composed } from "@howdah/protocol/saved-names";
import { filesIn, isMarker } from "./file-set.ts";
import type { Lab } from "./lab.ts";
import { invalidFile } from "./lab-error.ts";

/** Refuses a lab that can be read and marked, but plainly not as its author meant. */
export function checkForSlips(lab: Lab): void {
  checkSolutionIsUsed(lab);
  checkInputNames(lab);
  checkArguments(lab);
  checkTextNames(lab);
  checkHintBreaks(lab);
  if (lab.answer === "hdfs") checkByHand(lab);
}

/** Windows and macOS take no notice of letter case, and Notepad adds a .txt that Explorer hides. */
function looseName(path: string): string {
  return composed(path)
    .toLowerCase()
    .replace(/(\.\w+)\.txt$/, "$1");
}

/** If a file misses the one that it should replace, the starter's output becomes the expected one. */
function checkSolutionIsUsed({ answer, files, starter }: Lab): void {
  if (answer === "hdfs") return;
  const own = [...filesIn(files, "solution").keys()];
  const replacesAny = own.some((path) => starter.has(path));
  const formOf = (path: string): string => looseName(replacesAny ? path : posix.basename(path));
  const kept = new Map(
    [...starter.keys()].filter((path) => !own.includes(path)).map((path) => [formOf(path), path]),
  );
  for (const path of own) {
    const meant = starter.has(path) ? undefined : kept.get(formOf(path));
    if (meant)
      throw invalidFile(`solution/${path}`, {
        en: `it does not replace starter/${meant}; give the two exactly the same path`,
        "zh-TW": `它不會取代 starter/${meant}，請讓兩者的路徑完全相同`,
      });
  }
}

/** An entry with `arguments` needs no file, so a misspelt one would be one more input, and an empty one. */
function checkInputNames({ inputs }: Lab): void {
  for (const { name, isHidden, files, arguments: args } of inputs) {
    if (files.size > 0) continue;
    const isMeant = (other: string): boolean =>
      looseName(other) === looseName(name) ||
      (args.includes("{input}") && looseName(posix.parse(other).name) === looseName(name));
    const meant = inputs.find(
      (each) => each.isHidden === isHidden && each.files.size > 0 && isMeant(each.name),
    );
    const folder = isHidden ? "hidden" : "visible";
    if (meant)
      throw invalidFile("lab.json", {
        en: `inputs names ${folder}/${name}, but the lab has ${folder}/${meant.name}`,
        "zh-TW": `inputs 列出了 ${folder}/${name}，但實驗中的名稱是 ${folder}/${meant.name}`,
      });
  }
}

function checkArguments({ inputs }: Lab): void {
  for (const { arguments: args } of inputs) {
    const quoted = /[“‘][^”’\s]*\s[^”’]*[”’]/.exec(args.replace(/"[^"]*"|'[^']*'/g, ""))?.[0];
    if (quoted)
      throw invalidFile("lab.json", {
        en: `arguments: curly quotes do not keep ${quoted} together; use straight ones (')`,
        "zh-TW": `arguments: 彎引號不會讓 ${quoted} 成為一個參數，請改用直引號（'）`,
      });
  }
}

/** Other files are kept and never shown, so students would go without the hints or the translation. */
function checkTextNames({ files }: Lab): void {
  for (const path of files.keys()) {
    const [, name, language] =
      /^(handout|hints)(?:[._-](en|zh|zh[_-](?:tw|hant)))?\.md$/.exec(looseName(path)) ?? [];
    const meant = `${name}${language ? (language === "en" ? ".en" : ".zh-TW") : ""}.md`;
    if (name && !files.has(meant))
      throw invalidFile(path, {
        en: `students would not see it; name it ${meant}`,
        "zh-TW": `學生看不到這個檔案，請將它命名為 ${meant}`,
      });
  }
}

/** Word and TextEdit turn --- into a dash, and the first hint would then give away the rest. */
function checkHintBreaks({ files, hints }: Lab): void {
  if (hints.length !== 1) return;
  const language = Object.entries(hints[0]!).find(([, text]) => /^-*[–—][-–—]* *$/m.test(text))?.[0];
  if (language)
    throw invalidFile(
      [`hints.${language}.md`, "hints.md", "hints.zh-TW.md"].find((path) => files.has(path))!,
      {
        en: "a line between hints has a dash (—) in place of three hyphens (---)",
        "zh-TW": "提示之間的分隔線是破折號（—），請改成三個連字號（---）",
      },
    );
}

function checkByHand({ solution, require: rules }: Lab): void {
  if ([...solution.keys()].every(isMarker))
    throw invalidFile("solution/", {
      en: "nobody could pass: it needs a file whose name does not begin with _ or .",
      "zh-TW": "沒有人能通過：至少要有一個名稱不以 _ 或 . 開頭的檔案",
    });
  if (Object.values(rules).some((rule) => rule !== false))
    throw invalidFile("lab.json", {
      en: 'with "answer": "hdfs" no program is run, so nothing in require can be checked',
      "zh-TW": '使用 "answer": "hdfs" 的實驗不會執行程式，所以無法檢查 require 的規則',
    });
}
