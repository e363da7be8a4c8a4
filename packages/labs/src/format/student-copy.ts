import { RUN_CONFIGURATIONS_FILE } from "@howdah/protocol/run-configurations";
import { type FileSet, placedIn } from "./file-set.ts";
import { fillArguments, type LabInput } from "./inputs.ts";
import type { Lab } from "./lab.ts";

// What a student is given to work with. `folder` is where the lab's inputs go, relative to their HDFS home.

/** Each visible input with its folder, whose name is safe in arguments and in a list of input paths. */
export function placedInputs(lab: Lab, folder: string): (LabInput & { readonly path: string })[] {
  const taken = new Set(["output"]);
  return lab.inputs
    .filter(({ isHidden }) => !isHidden)
    .map((input) => {
      const stem = input.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_-]+/gu, "-");
      let name = stem;
      for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
      taken.add(name);
      return { ...input, path: `${folder}/${name}` };
    });
}

export function visibleFiles(lab: Lab, folder: string): FileSet {
  return new Map(placedInputs(lab, folder).flatMap(({ path, files }) => [...placedIn(path, files)]));
}

/** The starter, with a run configuration for each visible input unless it brings its own. */
export function starterProject(lab: Lab, folder: string): FileSet {
  const inputs = placedInputs(lab, folder);
  const fill = (text: string, input = folder): string =>
    fillArguments(text, { input, output: `${folder}/output` });
  const own = lab.starter.get(RUN_CONFIGURATIONS_FILE);
  if (!own && lab.answer === "hdfs") return lab.starter;
  const configurations = inputs.map(({ name, path, arguments: args }) => ({
    name,
    program: lab.program,
    arguments: fill(args, path),
  }));
  const text = own
    ? fill(new TextDecoder().decode(own), inputs[0]?.path)
    : `${JSON.stringify({ configurations }, undefined, 2)}\n`;
  return new Map([...lab.starter, [RUN_CONFIGURATIONS_FILE, Buffer.from(text)]]);
}

export function handoutFor(lab: Lab, folder: string): Lab["handout"] {
  const fill = (text: string): string => text.replaceAll("{{inputs}}", folder);
  return { en: fill(lab.handout.en), "zh-TW": fill(lab.handout["zh-TW"]) };
}
