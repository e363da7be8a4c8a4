import { posix } from "node:path";
import { type Parsed, parseOptions, type Syntax } from "@howdah/filters/options";
import type { FileStatus } from "@howdah/hdfs";
import { formatLocalTime, formatSize } from "@howdah/hdfs/fs-shell/format";
import { optionRefusal, usageFailure } from "../options.ts";
import { type Command, type Process, readFile } from "../process.ts";

function command(syntax: Syntax, run: (process: Process, parsed: Parsed) => Promise<void>): Command {
  return {
    async run(process, args) {
      const parsed = parseOptions(syntax, args, optionRefusal(process, syntax.synopsis));
      if (parsed.operands.length === 0 && syntax.synopsis.endsWith("..."))
        throw usageFailure(process, syntax.synopsis);
      await run(process, parsed);
      return undefined;
    },
  };
}

export const cat = command({ synopsis: "[FILE...]", letters: "" }, async (process, { operands }) => {
  const { stdin, stdout, signal } = process.streams;
  for (const operand of operands.length > 0 ? operands : ["-"]) {
    const file = operand === "-" ? undefined : await process.findFile(operand);
    if (operand !== "-" && !file) continue;
    for await (const chunk of file ? readFile(process.machine.project, file.path) : stdin) {
      signal.throwIfAborted();
      await stdout(chunk);
    }
  }
});

export const pwd = command({ synopsis: "", letters: "" }, (process) =>
  process.print(`${process.state.directory}\n`),
);

export const cd = command(
  { synopsis: "[FOLDER]", letters: "" },
  async (process, { operands: [operand = "/"] }) => {
    const status = await process.find(operand);
    if (status?.isDirectory) process.state.directory = status.path;
    else if (status) await process.refuse(operand, process.messages.notFolder);
  },
);

export const mkdir = command(
  { synopsis: "[-p] FOLDER...", letters: "p" },
  async (process, { options, operands }) => {
    const { project, messages } = process.machine;
    for (const operand of operands) {
      const path = process.resolve(operand);
      const status = await project.stat(path);
      if (status && !(status.isDirectory && options.p)) await process.refuse(operand, messages.fileExists);
      else if (options.p || (await project.stat(posix.dirname(path)))) await project.mkdirs(path);
      else await process.refuse(operand, messages.noSuchFile);
    }
  },
);

export const rm = command(
  { synopsis: "[-fr] FILE...", letters: "frR" },
  async (process, { options, operands }) => {
    const { project, messages } = process.machine;
    for (const operand of operands) {
      const status = await (options.f ? project.stat(process.resolve(operand)) : process.find(operand));
      if (status?.path === "/") await process.refuse(operand, messages.keepsProject);
      else if (status?.isDirectory && !options.r && !options.R)
        await process.refuse(operand, messages.isFolder);
      else if (status) await project.delete(status.path, true);
    }
  },
);

export const ls = command(
  { synopsis: "[-1ahl] [PATH...]", letters: "1ahl" },
  async (process, { options, operands }) => {
    const describe = (entries: readonly (readonly [name: string, FileStatus])[]): string => {
      if (options.l)
        return entries.map(([name, status]) => `${details(status, Boolean(options.h))} ${name}\n`).join("");
      if (!process.isOnScreen || options[1] || entries.length === 0)
        return entries.map(([name]) => `${name}\n`).join("");
      return `${entries.map(([name, { isDirectory }]) => (isDirectory ? `${name}/` : name)).join("  ")}\n`;
    };
    const files: [string, FileStatus][] = [];
    const folders: string[] = [];
    for (const operand of operands.length > 0 ? operands : ["."]) {
      const status = await process.find(operand);
      if (status?.isDirectory) {
        const entries = (await process.machine.project.list(status.path))
          .map((entry) => [posix.basename(entry.path), entry] as const)
          .filter(([name]) => options.a || !name.startsWith("."));
        folders.push((operands.length > 1 ? `${operand}:\n` : "") + describe(entries));
      } else if (status) files.push([operand, status]);
    }
    await process.print([...(files.length > 0 ? [describe(files)] : []), ...folders].join("\n"));
  },
);

function details({ isDirectory, lengthBytes, modifiedAtMs }: FileStatus, isHuman: boolean): string {
  return `${isDirectory ? "d" : "-"} ${formatSize(lengthBytes, isHuman).padStart(9)} ${formatLocalTime(modifiedAtMs)}`;
}
