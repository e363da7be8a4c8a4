import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { hadoopVersion } from "../real-hadoop/local-runner.ts";
import type { Figure } from "./figure.ts";
import type { Timing } from "./time-process.ts";

export interface Table {
  /** Names the table's place in the page. */
  id: string;
  columns: string[];
  rows: string[][];
}

const PAGE = join(REPOSITORY, "docs/performance.md");

export function jobTable(): Table {
  const memory = ["Largest worker", "Howdah's host", "Hadoop's JVM"];
  return { id: "jobs", columns: ["Workload", "Howdah", "Hadoop", "Times as fast", ...memory], rows: [] };
}

export function figureTable(): Table {
  return { id: "figures", columns: ["Measure", "Howdah", "Hadoop", "Times as fast"], rows: [] };
}

export function jobRow(name: string, howdah?: Timing, hadoop?: Timing): string[] {
  const peaks = [howdah?.workerPeakMegabytes, howdah?.peakMegabytes, hadoop?.peakMegabytes];
  return [
    name,
    amount(howdah?.seconds, "s"),
    amount(hadoop?.seconds, "s"),
    ratio(hadoop?.seconds, howdah?.seconds),
    ...peaks.map((megabytes) => amount(megabytes, "MB")),
  ];
}

export function figureRow({ name, value, unit, hadoop }: Figure): string[] {
  const gain = unit === "MB/s" ? ratio(value, hadoop) : ratio(hadoop, value);
  return [name, amount(value, unit), amount(hadoop, unit), gain];
}

function amount(value: number | undefined, unit: string): string {
  if (value === undefined) return "";
  return `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ${unit}`;
}

function ratio(above?: number, below?: number): string {
  return above && below ? (above / below).toFixed(1) : "";
}

export function markdownRow(cells: string[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function markdownHead({ columns }: Table): string {
  return [columns, columns.map((_, index) => (index === 0 ? "---" : "---:"))].map(markdownRow).join("\n");
}

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory} GiB`;
  return `Measured on ${hardware}, ${type()}, Node ${process.versions.node}, beside Hadoop ${hadoopVersion()}.`;
}

/** Replaces the page's rows that were measured again, and keeps the others. */
export function updatePage(tables: Table[]): void {
  let page = replaceBlock(readFileSync(PAGE, "utf8"), "machine", () => [describeMachine()]);
  for (const table of tables) {
    page = replaceBlock(page, table.id, (lines) => {
      const rows = [...lines.slice(2), ...table.rows.map(markdownRow)];
      return [markdownHead(table), ...new Map(rows.map((row) => [row.split("|")[1], row])).values()];
    });
  }
  writeFileSync(PAGE, page);
}

function replaceBlock(page: string, id: string, replace: (lines: string[]) => string[]): string {
  const [open, close] = [`<!-- ${id} -->`, `<!-- /${id} -->`];
  const start = page.indexOf(open) + open.length;
  const end = page.indexOf(close);
  if (end < 0) throw new Error(`docs/performance.md has no ${close}.`);
  const lines = replace(page.slice(start, end).trim().split("\n"));
  return `${page.slice(0, start)}\n\n${lines.join("\n")}\n\n${page.slice(end)}`;
}
