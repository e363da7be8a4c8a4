import { deepStrictEqual } from "node:assert";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { measurements } from "./measurements.ts";
import {
  describeMachine,
  figureRow,
  figureTable,
  jobRow,
  jobTable,
  markdownHead,
  markdownRow,
  type Table,
  updatePage,
} from "./report.ts";
import { runOnHadoop, runOnHowdah, type Setting } from "./run-workload.ts";
import { twoLineWordCount, type Workload, workloads } from "./workloads.ts";

const NAMES = [...workloads.map(({ name }) => name), ...Object.keys(measurements)];
const USAGE = `Usage: npm run bench -- [NAME…] [--only howdah|hadoop] [-Dname=value…] [--write]
A NAME selects whatever contains it: ${NAMES.join(", ")}.
--write puts the results in docs/performance.md, and goes with neither --only nor -D.`;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    define: { type: "string", short: "D", multiple: true },
    write: { type: "boolean" },
  },
});
const cli = join(REPOSITORY, JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8")).bin.howdah);
const overrides = (options.define ?? []).map((setting) => `-D${setting}`);

function isSelected(name: string): boolean {
  return filters.length === 0 || filters.some((filter) => name.includes(filter));
}

async function inScratch<T>(work: (setting: Setting) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "howdah-bench-"));
  try {
    return await work({ cli, scratch, overrides });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function compare(workload: Workload): Promise<string[][]> {
  const howdah = options.only === "hadoop" ? undefined : await inScratch((at) => runOnHowdah(workload, at));
  const hadoop = options.only === "howdah" ? undefined : await inScratch((at) => runOnHadoop(workload, at));
  if (howdah && hadoop) deepStrictEqual(howdah.digests, hadoop.digests, "The two outputs differ.");
  return [jobRow(workload.name, howdah, hadoop)];
}

async function hadoopTwoLineMilliseconds(): Promise<number | undefined> {
  if (options.only === "howdah") return undefined;
  return (await inScratch((at) => runOnHadoop(twoLineWordCount, at))).seconds * 1000;
}

async function takeMeasurement(name: string): Promise<string[][]> {
  const { measure } = await measurements[name]!();
  const figures = await inScratch(({ scratch }) => measure({ cli, scratch, hadoopTwoLineMilliseconds }));
  return figures.map(figureRow);
}

/** Prints each row as it comes. One failure does not cost the rows after it. */
async function fill(table: Table, steps: [name: string, rows: () => Promise<string[][]>][]): Promise<Table> {
  const selected = steps.filter(([name]) => isSelected(name));
  if (selected.length > 0) console.log(`\n${markdownHead(table)}`);
  for (const [name, measureRows] of selected) {
    try {
      const rows = await measureRows();
      console.log(rows.map(markdownRow).join("\n"));
      table.rows.push(...rows);
    } catch (error) {
      console.error(`${name} failed: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  return table;
}

if (
  filters.some((filter) => !NAMES.some((name) => name.includes(filter))) ||
  ![undefined, "howdah", "hadoop"].includes(options.only) ||
  (options.write && (options.only || options.define))
) {
  console.error(USAGE);
  process.exit(2);
}

console.log(describeMachine());
const measured = options.only === "hadoop" ? [] : Object.keys(measurements);
const tables = [
  await fill(
    jobTable(),
    workloads.map((workload) => [workload.name, () => compare(workload)]),
  ),
  await fill(
    figureTable(),
    measured.map((name) => [name, () => takeMeasurement(name)]),
  ),
];
if (options.write) updatePage(tables);
