import { posix } from "node:path";
import { Property } from "@howdah/hadoop/conf/properties";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { RunEventOf } from "@howdah/protocol/run-event";
import type { JobPlan } from "../planning/plan-job.ts";
import { fieldsOf, firstLines, isNumeral, looksLikeHeader, quoted } from "./samples.ts";

const MOST_FILES = 4;

interface Sample {
  readonly path: string;
  readonly records: readonly { readonly line: string; readonly key: string; readonly value: string }[];
}

/** What the first lines of a job's first files give away. */
export async function outputAdvice(
  plan: JobPlan,
  files: RunEventOf<"job-ended">["outputFiles"],
  fileSystem: FileSystem,
): Promise<Advice[]> {
  if (plan.taskJob.outputFormat !== "text") return [];
  const separator = plan.conf.get(Property.outputSeparator) || "\t";
  const samples: Sample[] = [];
  for (const { path } of files.filter((file) => file.lengthBytes > 0).slice(0, MOST_FILES)) {
    const records = (await firstLines(fileSystem, path)).map((line) => {
      const cut = line.indexOf(separator);
      return {
        line,
        key: cut < 0 ? line : line.slice(0, cut),
        value: cut < 0 ? "" : line.slice(cut + separator.length),
      };
    });
    if (records.length > 0) samples.push({ path, records });
  }
  const found = [
    await badData(plan, samples, fileSystem),
    numbersAsText(plan, samples),
    unsortedParts(plan, samples),
  ];
  return found.filter((advice) => advice !== undefined);
}

async function badData(
  plan: JobPlan,
  samples: Sample[],
  fileSystem: FileSystem,
): Promise<Advice | undefined> {
  const withNaN = samples.flatMap(({ path, records }) =>
    records.flatMap(({ line, value }) =>
      value.includes("NaN") && /(^|[\s,])NaN($|[\s,])/.test(value) ? { path, line } : [],
    ),
  )[0];
  const [inputPath] = plan.inputFiles;
  if (inputPath === undefined || !(withNaN || /\.[ct]sv$/i.test(inputPath))) return undefined;
  const lines = await firstLines(fileSystem, inputPath);
  const [header = "", second = ""] = lines;
  if (looksLikeHeader(header) && fieldsOf(second).some(isNumeral)) {
    const names = new Set(fieldsOf(header));
    // A name that the data has too, or one that heads a column of the output, is no sign.
    for (const line of lines.slice(1)) for (const field of fieldsOf(line)) names.delete(field);
    const records = samples.flatMap((sample) => sample.records);
    if (records.some(({ key, value }) => names.has(key) && /^(1|NaN)$/.test(value)))
      return { id: "header-as-data", details: { record: quoted(header) }, path: inputPath };
  }
  return withNaN && { id: "nan-in-output", details: { record: quoted(withNaN.line) }, path: withNaN.path };
}

function numbersAsText({ taskJob }: JobPlan, [sample]: Sample[]): Advice | undefined {
  const { classes, types } = taskJob.code;
  const sortsText = /^(Text|StringOrNumber)$/.test(types.mapKey.kind) && !classes.sortComparator;
  if (!sample || taskJob.reducers === 0 || !sortsText) return undefined;
  if (!sample.records.every(({ key }) => isNumeral(key))) return undefined;
  const keys = sample.records.map(({ key }) => key);
  // Keys in another order were not sorted by the shuffle.
  if (keys.some((key, index) => index > 0 && keys[index - 1]! > key)) return undefined;
  const drop = keys.findIndex((key, index) => index > 0 && Number(keys[index - 1]) > Number(key));
  if (drop < 0) return undefined;
  return {
    id: "numbers-sorted-as-text",
    details: { first: keys[drop - 1]!, second: keys[drop]! },
    path: sample.path,
  };
}

/** Only for a job that asks for an order of its own, or does nothing but sort. */
function unsortedParts({ taskJob, outputPath }: JobPlan, samples: Sample[]): Advice | undefined {
  const { classes, types } = taskJob.code;
  const isDescending = JSON.stringify(types.mapKey).includes('"kind":"descending"');
  const onlySorts = classes.reducer === undefined && classes.combiner === undefined;
  const wantsOrder = (isDescending || classes.sortComparator || onlySorts) && !classes.groupingComparator;
  const parts = samples.filter(({ path }) => /^part-(r-)?\d+$/.test(posix.basename(path)));
  if (taskJob.reducers < 2 || classes.partitioner || !wantsOrder || parts.length < 2) return undefined;
  const ranges = parts.map(({ path, records }) => ({
    path,
    first: records[0]!.key,
    last: records.at(-1)!.key,
  }));
  const text = ranges.map(
    ({ path, first, last }) => `${posix.basename(path)} ${quoted(first)} … ${quoted(last)}`,
  );
  return { id: "parts-not-sorted", details: { ranges: text.join(", ") }, path: outputPath };
}
