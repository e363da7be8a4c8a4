import { posix } from "node:path";
import { compareNames } from "@howdah/hdfs/paths";
import { labLimits } from "@howdah/protocol/labs";
import { type FileSet, filesIn, isMarker } from "./file-set.ts";
import { invalidFile } from "./lab-error.ts";
import type { Manifest } from "./manifest.ts";

export interface LabInput {
  /** That of its file or folder in the lab. */
  readonly name: string;
  readonly isHidden: boolean;
  readonly points: number;
  /** With `{input}` and `{output}` still in it. */
  readonly arguments: string;
  /** What the program finds in the folder `{input}`. */
  readonly files: FileSet;
}

/** Each file or folder in `visible` and `hidden` is an input. The visible ones come first. */
export function inputsOf(files: FileSet, manifest: Manifest): LabInput[] {
  const inputs = ["visible", "hidden"].flatMap((folder) =>
    inputsIn(folder, filesIn(files, folder), manifest),
  );
  if (inputs.length > labLimits.inputs)
    throw invalidFile("visible, hidden", {
      en: `a lab has ${labLimits.inputs} inputs at most, not ${inputs.length}`,
      "zh-TW": `一個實驗最多只能有 ${labLimits.inputs} 份輸入，現在有 ${inputs.length} 份`,
    });
  const { points, arguments: args } = manifest;
  return inputs.length > 0
    ? inputs
    : [{ name: "example", isHidden: false, points, arguments: args, files: new Map() }];
}

function inputsIn(folder: string, files: FileSet, manifest: Manifest): LabInput[] {
  // Such as .gitkeep. A job would skip them too.
  const names = new Set(
    [...files.keys()].map((path) => path.split("/")[0]!).filter((name) => !isMarker(name)),
  );
  for (const [path, settings] of Object.entries(manifest.inputs)) {
    const { dir, base } = posix.parse(path);
    if (dir !== folder || names.has(base)) continue;
    if (settings.arguments === undefined)
      throw invalidFile("lab.json", {
        en: `inputs names ${path}, but the lab has no such file or folder`,
        "zh-TW": `inputs 列出了 ${path}，但實驗中沒有這個檔案或資料夾`,
      });
    names.add(base);
  }
  return [...names].sort(compareNames).map((name) => {
    const { points = manifest.points, arguments: args = manifest.arguments } =
      manifest.inputs[`${folder}/${name}`] ?? {};
    const file = files.get(name);
    return {
      name,
      isHidden: folder === "hidden",
      points,
      arguments: args,
      files: file ? new Map([[name, file]]) : filesIn(files, name),
    };
  });
}

export function fillArguments(text: string, paths: { input: string; output: string }): string {
  return text.replace(/\{(input|output)\}/g, (_, name: "input" | "output") => paths[name]);
}
