import { isUtf8Text } from "@howdah/compiler/source-text";
import { labLimits } from "@howdah/protocol/labs";
import type { Localized } from "@howdah/protocol/localized";
import { RUN_CONFIGURATIONS_FILE } from "@howdah/protocol/run-configurations";
import { composed, isClutterAmongCode } from "@howdah/protocol/saved-names";
import { checkSize, type FileSet, filesIn, readDiskFolder, sizeOf, sorted } from "./file-set.ts";
import { inputsOf, type LabInput } from "./inputs.ts";
import { checkNamesDiffer, parseJson } from "./json-text.ts";
import { fileMissing, invalidFile, LabError } from "./lab-error.ts";
import { type Manifest, parseManifest } from "./manifest.ts";
import { checkForSlips } from "./slips.ts";

export interface Lab extends Omit<Manifest, "inputs" | "points" | "arguments"> {
  /** The whole folder, with whatever else its author keeps there. */
  readonly files: FileSet;
  readonly handout: Localized;
  readonly hints: readonly Localized[];
  /** The same program in Java, to be shown. */
  readonly java: readonly { readonly path: string; readonly text: string }[];
  readonly starter: FileSet;
  readonly solution: FileSet;
  readonly inputs: readonly LabInput[];
  readonly maxPoints: number;
}

/** The names that mean something at the top of a lab, in whatever letter case they were saved. */
const KNOWN_NAME =
  /^(lab\.json$|(handout|hints)(\.en|\.zh-tw)?\.md$|(starter|solution|visible|hidden|java|images)\/)/i;
const SOURCE = /^(starter|solution)\/.*\.([jt]s|py|php)$/;
const HINT_BREAK = /^---+[ \t]*$/m;

export async function loadLab(folder: string): Promise<Lab> {
  return parseNewLab(await readDiskFolder(folder, labLimits.lab));
}

/** For a lab that its author hands in. A new check belongs here, since a stored lab must go on opening. */
export function parseNewLab(given: FileSet): Lab {
  const lab = parseLab(given);
  checkNamesDiffer("lab.json", textOf(lab.files, "lab.json"));
  const configurations = `starter/${RUN_CONFIGURATIONS_FILE}`;
  const text = lab.files.has(configurations) ? textOf(lab.files, configurations) : "";
  if (text.trim() !== "") parseJson(configurations, text);
  checkForSlips(lab);
  return lab;
}

/** Throws a LabError that names the file at fault. It runs nothing: see `verifyLab`. */
export function parseLab(given: FileSet): Lab {
  checkSize(given.size, sizeOf(given), labLimits.lab);
  const files = withUsualNames(labWithin(given));
  const manifest = withSavedNames(parseManifest(textOf(files, "lab.json")), files);
  const handout = translated(files, "handout");
  if (!handout) throw lacking(files, "handout.md");
  if (filesIn(files, "solution").size === 0) throw fileMissing("solution/");
  const inputs = inputsOf(files, manifest);
  const isByHand = manifest.answer === "hdfs";
  if (isByHand && (inputs.length > 1 || inputs[0]!.isHidden))
    throw invalidFile("lab.json", {
      en: 'with "answer": "hdfs" a lab has at most one input, which is visible',
      "zh-TW": '使用 "answer": "hdfs" 的實驗最多只能有一份輸入，而且必須是公開的',
    });
  // The starter is never run here, and a student could not open such a file.
  for (const [path, bytes] of files) if (!isByHand && SOURCE.test(path)) checkUtf8(path, bytes);
  const lab: Lab = {
    ...manifest,
    files,
    handout,
    hints: hintsOf(translated(files, "hints")),
    java: [...filesIn(files, "java").keys()].map((path) => ({ path, text: textOf(files, `java/${path}`) })),
    starter: filesIn(files, "starter"),
    solution: attemptIn({ files, answer: manifest.answer }, "solution"),
    inputs,
    maxPoints: sumOfPoints(inputs),
  };
  if (lab.open !== undefined && !lab.starter.has(lab.open)) throw fileMissing(`starter/${lab.open}`);
  checkCanBeHandedIn(lab.solution);
  return lab;
}

/** Otherwise a student who did just as the solution does could neither check nor submit. */
function checkCanBeHandedIn(solution: FileSet): void {
  const { files, bytes } = labLimits.work;
  if (solution.size <= files && sizeOf(solution) <= bytes) return;
  const megabytes = bytes / 2 ** 20;
  throw invalidFile("solution/", {
    en: `with the starter's files it may have ${files} files and ${megabytes} MB at most, as a student's work may`,
    "zh-TW": `連同起始檔案，最多只能有 ${files} 個檔案、${megabytes} MB，與學生作業的上限相同`,
  });
}

/** A folder of the lab as something to mark. It is laid over the starter, so it needs only what differs. */
export function attemptIn({ files, answer }: Pick<Lab, "files" | "answer">, folder: string): FileSet {
  return sorted(
    new Map([...(answer === "hdfs" ? [] : filesIn(files, "starter")), ...filesIn(files, folder)]),
  );
}

export function sumOfPoints(inputs: readonly { points: number }[]): number {
  // So that 0.1 and 0.2 make 0.3.
  return Number(inputs.reduce((sum, { points }) => sum + points, 0).toFixed(6));
}

/** Without clutter, and without the folders that zipping and unpacking put around it. */
function labWithin(given: FileSet): FileSet {
  const files = new Map([...given].filter(([path]) => !isClutterAmongCode(path)));
  const paths = [...files.keys()];
  const folder = paths
    .flatMap((path) => /^(.+)\/lab\.json$/i.exec(path)?.[1] ?? [])
    .find((each) => paths.every((path) => path.startsWith(`${each}/`)));
  return folder === undefined ? files : filesIn(files, folder);
}

function withUsualNames(given: FileSet): FileSet {
  const files = new Map<string, Uint8Array>();
  for (const [saved, bytes] of given) {
    const path = saved.replace(KNOWN_NAME, (name) => name.toLowerCase().replace("zh-tw", "zh-TW"));
    if (files.has(path))
      throw invalidFile(saved, {
        en: "another file has this name, but for its letter case",
        "zh-TW": "另一個檔案的名稱與它只有大小寫不同",
      });
    files.set(path, bytes);
  }
  return sorted(files);
}

/** A name that was pasted from macOS may have its accents apart, while the files' names have them composed. */
function withSavedNames(manifest: Manifest, files: FileSet): Manifest {
  const names = new Set([...files.keys()].flatMap((path) => path.split("/")));
  const asSaved = (path: string): string =>
    path.replace(/[^/]+/g, (name) => (!names.has(name) && names.has(composed(name)) ? composed(name) : name));
  return {
    ...manifest,
    program: asSaved(manifest.program),
    open: manifest.open && asSaved(manifest.open),
    inputs: Object.fromEntries(Object.entries(manifest.inputs).map(([path, own]) => [asSaved(path), own])),
  };
}

/** Names the file that was probably meant: one with an ending that Explorer hides, or one further down. */
function lacking(files: FileSet, name: string): LabError {
  const found = [...files.keys()].find((path) => `/${path.toLowerCase()}`.includes(`/${name}`));
  if (found === undefined || found === name) return fileMissing(name);
  return invalidFile(found, {
    en: `the lab has no ${name}; it needs exactly that name, at the top of a folder or zip that holds just one lab`,
    "zh-TW": `實驗中沒有 ${name}；名稱必須完全相同，並放在只含一個實驗的資料夾或 zip 的最上層`,
  });
}

function checkUtf8(path: string, bytes: Uint8Array): void {
  if (!isUtf8Text(bytes))
    throw new LabError(
      "lab-not-utf8",
      {
        en: `${path} is not UTF-8 text. Save it again as UTF-8.`,
        "zh-TW": `${path} 不是 UTF-8 文字，請以 UTF-8 重新儲存。`,
      },
      { path },
    );
}

function textOf(files: FileSet, path: string): string {
  const bytes = files.get(path);
  if (!bytes) throw lacking(files, path);
  checkUtf8(path, bytes);
  if (bytes.length > labLimits.textBytes)
    throw invalidFile(path, {
      en: `it may have ${labLimits.textBytes / 2 ** 10} KB at most`,
      "zh-TW": `檔案最大只能有 ${labLimits.textBytes / 2 ** 10} KB`,
    });
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

/** `NAME.LANGUAGE.md`, else `NAME.md`, else the other language's. An empty file counts as none. */
function translated(files: FileSet, name: string): Localized | undefined {
  const [plain, en, chinese] = ["", ".en", ".zh-TW"]
    .map((language) => `${name}${language}.md`)
    .map((path) => (files.has(path) ? textOf(files, path) : ""))
    .map((text) => (text.trim() === "" ? undefined : text));
  const any = plain ?? en ?? chinese;
  return any === undefined ? undefined : { en: en ?? any, "zh-TW": chinese ?? any };
}

function hintsOf(texts: Localized | undefined): Localized[] {
  const [en, chinese] = [texts?.en, texts?.["zh-TW"]].map((text = "") =>
    text
      .split(HINT_BREAK)
      .map((hint) => hint.trim())
      .filter((hint) => hint !== ""),
  ) as [string[], string[]];
  if (en.length !== chinese.length)
    throw invalidFile("hints.zh-TW.md", {
      en: `it has ${chinese.length} hints, and the English file ${en.length}`,
      "zh-TW": `它有 ${chinese.length} 則提示，英文檔卻有 ${en.length} 則`,
    });
  return en.map((hint, index) => ({ en: hint, "zh-TW": chinese[index]! }));
}
