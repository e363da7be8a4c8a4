import { posix } from "node:path";
import { type FileSystem, isWithin } from "@howdah/hdfs";
import type { Transfer } from "@howdah/protocol/files";
import { ApiError } from "../http/api-error.ts";
import { existing } from "./entries.ts";
import { pruneTrash, putInPlace } from "./trash.ts";

export async function move(hdfs: FileSystem, transfer: Transfer, replace: boolean): Promise<Transfer> {
  const { from, to } = transfer;
  await checkTransfer(hdfs, transfer);
  await hdfs.mkdirs(posix.dirname(to));
  await putInPlace(hdfs, to, replace, () => hdfs.rename(from, to));
  await pruneTrash(hdfs, posix.dirname(from));
  return transfer;
}

export async function copy(hdfs: FileSystem, transfer: Transfer, replace: boolean): Promise<Transfer> {
  await checkTransfer(hdfs, transfer);
  await putInPlace(hdfs, transfer.to, replace, () => hdfs.copy(transfer.from, transfer.to));
  return transfer;
}

async function checkTransfer(hdfs: FileSystem, { from, to }: Transfer): Promise<void> {
  await existing(hdfs, from);
  if (isWithin(from, to) || isWithin(to, from)) {
    throw new ApiError(400, "overlapping-paths", `One of ${from} and ${to} holds the other.`, { from, to });
  }
}
