import { posix } from "node:path";
import { copyTree, type FileSystem, isWithin } from "@howdah/hdfs";
import type { Transfer } from "@howdah/protocol/files";
import { locationOf } from "@howdah/protocol/location-paths";
import { ApiError } from "../http/api-error.ts";
import { checkAbsent, existing } from "./entries.ts";
import { type Filler, fillAside } from "./fill-aside.ts";
import { moveToTrash, pruneTrash, putInPlace, trashRoot } from "./trash.ts";

export interface TransferOptions extends Filler {
  readonly filesAt: (path: string) => FileSystem;
  readonly replace: boolean;
  readonly signal: AbortSignal;
}

export async function move(transfer: Transfer, options: TransferOptions): Promise<Transfer> {
  const { from, to } = transfer;
  const hdfs = options.filesAt(from);
  await checkTransfer(hdfs, transfer);
  if (locationOf(from) === locationOf(to)) {
    await hdfs.mkdirs(posix.dirname(to));
    await putInPlace(hdfs, to, options.replace, () => hdfs.rename(from, to));
  } else {
    await copyAcross(transfer, options);
    await (isWithin(trashRoot(hdfs), from) ? hdfs.delete(from, true) : moveToTrash(hdfs, from));
  }
  await pruneTrash(hdfs, posix.dirname(from));
  return transfer;
}

export async function copy(transfer: Transfer, options: TransferOptions): Promise<Transfer> {
  const { from, to } = transfer;
  const hdfs = options.filesAt(from);
  await checkTransfer(hdfs, transfer);
  if (locationOf(from) !== locationOf(to)) await copyAcross(transfer, options);
  else await putInPlace(hdfs, to, options.replace, () => hdfs.copy(from, to));
  return transfer;
}

/** Streams to a hidden name, which then takes the real one in one step. */
async function copyAcross(
  { from, to }: Transfer,
  { filesAt, replace, signal, ...filler }: TransferOptions,
): Promise<void> {
  const target = filesAt(to);
  if (!replace) await checkAbsent(target, to);
  await target.mkdirs(posix.dirname(to));
  await fillAside(target, filler, async (filling) => {
    await copyTree(filesAt(from), from, target, filling, { signal });
    await putInPlace(target, to, replace, () => target.rename(filling, to));
  });
}

async function checkTransfer(hdfs: FileSystem, { from, to }: Transfer): Promise<void> {
  await existing(hdfs, from);
  if (isWithin(from, to) || isWithin(to, from)) {
    throw new ApiError(400, "overlapping-paths", `One of ${from} and ${to} holds the other.`, { from, to });
  }
}
