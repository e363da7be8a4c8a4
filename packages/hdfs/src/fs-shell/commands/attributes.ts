import type { HdfsStatus } from "../../file-system.ts";
import { FileSystemError } from "../../file-system-error.ts";
import { STICKY_BIT } from "../../permission-text.ts";
import { type FsCommand, parseWholeNumber, UsageError } from "../command.ts";
import { failure, found, type Item } from "../item.ts";

const CLASS_BITS: Readonly<Record<string, number>> = { u: 0o700, g: 0o070, o: 0o007 | STICKY_BIT };
const LETTER_BITS: Readonly<Record<string, number>> = { r: 0o444, w: 0o222, x: 0o111, t: STICKY_BIT };

function bitsOf(letters: string, table: Readonly<Record<string, number>>): number {
  return [...letters].reduce((bits, letter) => bits | (table[letter] ?? 0), 0);
}

/** Reads a mode such as `644` or `u+x,go-w`. */
function parseMode(mode: string): (status: HdfsStatus) => number {
  if (/^\+?[01]?[0-7]{3}$/.test(mode)) return () => Number.parseInt(mode, 8);
  const clauses = mode.split(",").map((clause) => /^([ugoa]*)([+=-])([rwxXt]+)$/.exec(clause));
  if (clauses.includes(null))
    throw new UsageError(`chmod : mode '${mode}' does not match the expected pattern.`);
  return ({ permission, isDirectory }) =>
    clauses.reduce((bits, clause) => {
      const [, classes, operator, letters] = clause!;
      const mask = bitsOf(classes!, CLASS_BITS) || 0o1777;
      const mayExecute = isDirectory || (permission & 0o111) !== 0;
      const named = bitsOf(mayExecute ? letters!.replaceAll("X", "x") : letters!, LETTER_BITS) & mask;
      if (operator === "-") return bits & ~named;
      return (operator === "=" ? bits & ~mask : bits) | named;
    }, permission);
}

export const chmod: FsCommand = {
  usage: "[-R] <MODE[,MODE]... | OCTALMODE> PATH...",
  help: `Changes permissions, given as digits (644) or as changes (u+x,go-w). Your home stays
closed to other users whatever its mode.
-R  of all that a folder holds too`,
  operands: [2, Infinity],
  flags: ["R"],
  takesDashedOperands: true,

  async run(session, args) {
    const apply = parseMode(args.operands[0]!);
    const change = async (item: Item<HdfsStatus>): Promise<void> => {
      const { status } = found(item);
      if (apply(status) === status.permission) return;
      await session.hdfs.setPermission(item.path, apply(status)).catch((error) => {
        throw error instanceof FileSystemError
          ? failure(`changing permissions of '${item.shown}': ${error.message}`)
          : error;
      });
    };
    await session.each(await session.expand(args.operands.slice(1)), change, {
      recursive: args.has("R"),
      together: true,
    });
  },
};

/** No user is HDFS's superuser, so only a change that changes nothing succeeds. */
function ownershipCommand(usage: string, parse: (text: string) => readonly string[]): FsCommand {
  return {
    usage,
    help: "Changes who a file belongs to, which only HDFS's superuser may do.",
    operands: [2, Infinity],
    flags: ["R"],

    async run(session, args) {
      const [owner, group] = parse(args.operands[0]!);
      const check = (item: Item<HdfsStatus>): void => {
        const { status } = found(item);
        const refusal = `changing ownership of '${item.shown}': User ${session.hdfs.user}`;
        if (owner && owner !== status.owner)
          throw failure(`${refusal} is not a super user (non-super user cannot change owner).`);
        if (group && group !== status.group) throw failure(`${refusal} does not belong to ${group}`);
      };
      await session.each(await session.expand(args.operands.slice(1)), check, { recursive: args.has("R") });
    },
  };
}

export const chown = ownershipCommand("[-R] [OWNER][:[GROUP]] PATH...", (text) => text.split(":"));
export const chgrp = ownershipCommand("[-R] GROUP PATH...", (text) => ["", text]);

export const setrep: FsCommand = {
  usage: "[-R] [-w] <rep> <path> ...",
  help: `Sets how many copies HDFS should keep of a file, or of each file under a folder.
The built-in HDFS records the number, and keeps one copy.`,
  operands: [2, Infinity],
  flags: ["R", "w"],

  async run(session, args) {
    const [text, ...patterns] = args.operands;
    if (!/^[+-]?\d+$/.test(text!)) session.warn("Illegal replication, a positive integer expected");
    const replication = parseWholeNumber(text!);
    if (replication < 1) throw new UsageError("replication must be >= 1");
    const changed: string[] = [];
    const change = async (item: Item): Promise<void> => {
      if (found(item).status.isDirectory) return;
      await session.hdfs.setReplication(item.path, replication);
      session.print(`Replication ${replication} set: ${item.shown}`);
      changed.push(item.shown);
    };
    await session.each(await session.expand(patterns), change, { recursive: true, together: true });
    if (args.has("w")) for (const shown of changed) session.print(`Waiting for ${shown} ... done`);
  },
};
