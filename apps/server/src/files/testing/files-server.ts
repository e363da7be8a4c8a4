import { builtInFileSystem } from "@howdah/hdfs";
import { putFiles } from "@howdah/hdfs/testing/files";
import { startTestServer } from "../../testing/test-server.ts";

export const HOME = "/user/owner";
export const TRASH = `${HOME}/.Trash/Current${HOME}`;

/** A server whose owner has these files, by paths relative to their home. */
export async function serverWith(files: Record<string, string | Uint8Array> = {}) {
  const server = await startTestServer();
  const hdfs = builtInFileSystem(server.folder, server.owner.user.name);
  await putFiles(hdfs, files);
  return { server, api: server.owner, hdfs };
}
