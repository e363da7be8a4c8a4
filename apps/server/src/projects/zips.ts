import { createWriteStream } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { User } from "@howdah/protocol/accounts";
import { type Project, projectLimits } from "@howdah/protocol/projects";
import { isClutterAmongCode } from "@howdah/protocol/saved-names";
import type { ZipQuery } from "@howdah/protocol/zips";
import type { DataFolder } from "@howdah/storage";
import type { FeatureContext } from "../feature.ts";
import { limited } from "../http/limited.ts";
import { readZip, withoutTopFolder, type Zip } from "../zip/read-zip.ts";
import { writeZip } from "../zip/write-zip.ts";
import { type Contents, ContentsWriter } from "./contents.ts";
import { refusals } from "./errors.ts";
import { readFile } from "./file-contents.ts";
import type { ProjectHandle } from "./project-handle.ts";

/** One more entry than a project holds: the folder around them all. */
const zipLimits = { maxEntries: projectLimits.entriesPerProject + 1, maxBytes: projectLimits.projectBytes };
/** Room for the zip's own headers, around files that do not compress. */
const maxZipBytes = projectLimits.projectBytes + 8 * 2 ** 20;

export function exportZip(project: ProjectHandle, folderName: string): Readable {
  const inputs = project
    .read()
    .entries.all()
    .map(({ path, revision, savedAtMs }) => ({
      path: `${folderName}/${path}`,
      modifiedAtMs: savedAtMs ?? Date.now(),
      contents: revision === null ? undefined : () => readFile(project, path),
    }));
  return writeZip(inputs);
}

export function importZip(
  context: FeatureContext,
  user: User,
  query: ZipQuery & { readonly name: string },
  upload: Readable,
): Promise<Project> {
  return receiveZip(context.folder, upload, query, (zip) => addProject(context, user, query.name, zip));
}

/** Lends `use` an uploaded zip that is within a project's limits, as seen from inside its top folder. */
export async function receiveZip<T>(
  folder: DataFolder,
  upload: Readable,
  { nameEncoding }: ZipQuery,
  use: (zip: Zip) => Promise<T>,
): Promise<T> {
  const scratch = await folder.makeTemporaryFolder();
  try {
    const path = join(scratch.path, "project.zip");
    await pipeline(limited(upload, maxZipBytes, refusals.tooLarge), createWriteStream(path));
    const reading = { ...zipLimits, nameEncoding, isLeftOut: isClutterAmongCode };
    return await readZip(path, reading, (zip) => use(withoutTopFolder(zip)));
  } finally {
    await scratch.remove();
  }
}

interface NewFiles {
  readonly files: readonly {
    readonly path: string;
    contents(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  }[];
  readonly folders: readonly string[];
}

/** Makes the whole project, or nothing. */
export async function addProject(
  { folder, projects }: FeatureContext,
  user: User,
  name: string,
  zip: NewFiles,
  mainFile?: string,
): Promise<Project> {
  const writers: ContentsWriter[] = [];
  try {
    const files = new Map<string, Contents>();
    for (const file of zip.files) {
      const writer = new ContentsWriter(folder.blobs);
      writers.push(writer);
      for await (const chunk of file.contents()) await writer.write([chunk]);
      files.set(file.path, await writer.finish());
    }
    return await projects.editList(user, (list) => {
      const id = list.add(name);
      const { entries } = projects.open(user, id).read();
      for (const path of zip.folders) entries.makeFolder(path);
      for (const [path, contents] of files) entries.write(path, contents);
      entries.checkLimits();
      const sources = entries.all().filter(({ path, revision }) => revision !== null && path.endsWith(".ts"));
      const main =
        entries.find(mainFile ?? "") ?? sources.find(({ path }) => !path.includes("/")) ?? sources[0];
      if (main) list.setMainEntry(id, main.id);
      return list.get(id);
    });
  } finally {
    await Promise.all(writers.map((writer) => writer.discard()));
  }
}
