import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { writeWhole } from "../copy-tree.ts";
import type { CreateOptions, FileReader, FileSystem, FileTree, StagedFile } from "../file-system.ts";
import { resolvePath } from "../paths.ts";

// Paths here may be relative to the tree's working directory.

export async function putFile(
  tree: FileTree,
  path: string,
  contents: string | Uint8Array,
  options?: CreateOptions,
) {
  const writer = await tree.create(resolvePath(tree.workingDirectory, path), options);
  await writeWhole(writer, (sink) => sink.write([Buffer.from(contents)]));
}

export async function putFiles(tree: FileTree, files: Record<string, string | Uint8Array>) {
  await Promise.all(Object.entries(files).map(([path, contents]) => putFile(tree, path, contents)));
}

export async function readToEnd(reader: FileReader) {
  return buffer(reader.stream()).finally(() => reader.close());
}

export async function readBytes(tree: FileTree, path: string) {
  return readToEnd(await tree.open(resolvePath(tree.workingDirectory, path)));
}

export async function readText(tree: FileTree, path: string) {
  return (await readBytes(tree, path)).toString();
}

/** The text of every file under a folder, by its relative path. */
export async function readFiles(tree: FileTree, path: string) {
  const files: Record<string, string> = {};
  for (const entry of await tree.list(resolvePath(tree.workingDirectory, path))) {
    const name = posix.basename(entry.path);
    if (!entry.isDirectory) files[name] = await readText(tree, entry.path);
    else
      for (const [under, text] of Object.entries(await readFiles(tree, entry.path)))
        files[`${name}/${under}`] = text;
  }
  return files;
}

export async function stageFiles(hdfs: FileSystem, files: Record<string, string | Uint8Array>) {
  const staged = new Map<string, StagedFile>();
  for (const [name, contents] of Object.entries(files)) {
    const file = await hdfs.stage();
    await file.write([Buffer.from(contents)]);
    await file.finish();
    staged.set(name, file);
  }
  return staged;
}
