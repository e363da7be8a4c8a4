import { composed, isClutter } from "@howdah/protocol/saved-names";

/** A file or folder of the user's computer, with all that it holds. */
export interface LocalItem {
  name: string;
  /** Paths are relative to the item, so that of an item that is a file is empty. */
  files: { path: string; file: File }[];
  emptyFolders: string[];
}

function fileItem(file: File): LocalItem {
  return { name: composed(file.name), files: [{ path: "", file }], emptyFolders: [] };
}

/** As a zip of the folder would unpack: a job must not read Thumbs.db as input. */
export function tidied({ name, files, emptyFolders }: LocalItem, isLeftOut = isClutter): LocalItem {
  const keptFiles = files.filter(({ path }) => !isLeftOut(path));
  const keptFolders = emptyFolders.filter((path) => !isLeftOut(path));
  return {
    name: composed(name),
    files: keptFiles.map(({ path, file }) => ({ path: composed(path), file })),
    emptyFolders: keptFiles.length + keptFolders.length > 0 ? keptFolders.map(composed) : [""],
  };
}

/** Call this during the drop event: the browser empties `transfer` afterwards. */
export function droppedItems(transfer: DataTransfer): Promise<LocalItem[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  return Promise.all(
    items.map(async (dropped) => {
      const entry = dropped.webkitGetAsEntry();
      if (!entry?.isDirectory) return fileItem(dropped.getAsFile()!);
      const item: LocalItem = { name: entry.name, files: [], emptyFolders: [] };
      await collect(entry, "", item);
      return tidied(item);
    }),
  );
}

async function collect(entry: FileSystemEntry, path: string, item: LocalItem): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    item.files.push({ path, file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // The browser hands a folder over a hundred entries at a time, and then none.
  for (let isFirst = true; ; isFirst = false) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (children.length === 0 && isFirst) item.emptyFolders.push(path);
    if (children.length === 0) return;
    await Promise.all(children.map((child) => collect(child, `${path}/${child.name}`, item)));
  }
}

/** Opens the browser's chooser. Resolves with nothing chosen when it is cancelled. */
export async function chooseFiles(kind: "files" | "folder" = "files"): Promise<File[]> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: kind === "folder" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return [...input.files!];
}

export async function chooseItems(kind: "files" | "folder"): Promise<LocalItem[]> {
  const chosen = await chooseFiles(kind);
  if (kind === "files" || !chosen[0]) return chosen.map(fileItem);
  const name = chosen[0].webkitRelativePath.split("/")[0]!;
  const files = chosen.map((file) => ({ path: file.webkitRelativePath.slice(name.length), file }));
  return [tidied({ name, files, emptyFolders: [] })];
}
