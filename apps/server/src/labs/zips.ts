import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { FileSet } from "@howdah/labs/format/file-set";
import type { ZipQuery } from "@howdah/protocol/zips";
import type { DataFolder } from "@howdah/storage";
import type { FastifyReply } from "fastify";
import { offerAs } from "../files/attachment.ts";
import { portableName } from "../projects/names.ts";
import { receiveZip } from "../projects/zips.ts";
import { writeZip } from "../zip/write-zip.ts";

/** A lab has the limits of a project, since it may become one. */
export function readUpload(folder: DataFolder, upload: Readable, query: ZipQuery): Promise<FileSet> {
  return receiveZip(folder, upload, query, async (zip) => {
    const files = new Map<string, Uint8Array>();
    for (const { path, contents } of zip.files) files.set(path, await buffer(contents()));
    return files;
  });
}

export function offerZip(reply: FastifyReply, title: string, files: FileSet, modifiedAtMs: number): Readable {
  const name = portableName(title);
  offerAs(reply, `${name}.zip`, "application/zip");
  return writeZip(
    [...files].map(([path, bytes]) => ({ path: `${name}/${path}`, modifiedAtMs, contents: () => [bytes] })),
  );
}
