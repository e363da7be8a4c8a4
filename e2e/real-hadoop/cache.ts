import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

/** A folder under `.cache`, made once. An interrupted `fill` leaves nothing that passes for finished. */
export function cachedFolder(name: string, fill: (folder: string) => void): string {
  const folder = join(REPOSITORY, ".cache", name);
  if (existsSync(folder)) return folder;
  console.error(`Preparing .cache/${name}`);
  const unfinished = `${folder}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  fill(unfinished);
  renameSync(unfinished, folder);
  return folder;
}

/** Goes into a cached folder's name, so that it is made again when its sources change. */
export function fingerprint(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 10);
}
