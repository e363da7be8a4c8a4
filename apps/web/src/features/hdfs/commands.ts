import { dataSetsPath } from "@howdah/protocol/classes";
import { createFolder, uploadFile } from "@howdah/protocol/files";
import { locationOf } from "@howdah/protocol/location-paths";
import { downloadMerged } from "@howdah/protocol/viewer";
import {
  ArchiveRestore,
  Copy,
  Download,
  Eye,
  FilePlus,
  FolderInput,
  FolderPlus,
  FolderUp,
  Info,
  Pencil,
  RefreshCw,
  Trash2,
  Upload,
} from "lucide-react";
import { call } from "../../api/client.ts";
import { apiUrl } from "../../api/visit.ts";
import { prompt } from "../../ui/ask.tsx";
import { openDocument } from "../../workbench/documents.ts";
import type { Command, Item } from "../../workbench/feature.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { hasClusters } from "../locations/clusters.ts";
import { askForDestination } from "./destination-dialog.tsx";
import * as operations from "./operations.ts";
import { homePath, isInTrash, isWithin, nameOf, parentOf, pathIn, trashPath } from "./paths.ts";
import { showProperties } from "./properties.tsx";
import { refreshFiles } from "./queries.ts";
import { saveFile } from "./save-file.ts";
import { t } from "./strings.ts";
import { reveal, select } from "./tree-state.ts";
import { chooseItems } from "./uploads/local-files.ts";
import { upload } from "./uploads/upload.ts";

const pathsOf = (items: Item[]): string[] => items.map(({ id }) => id);
const noneInTrash = (items: Item[]): boolean => !pathsOf(items).some(isInTrash);
const locationFor = ([item]: Item[]): string => locationOf(item?.id ?? "/");
const isTrash = ({ id }: Item): boolean => id === trashPath(locationOf(id));
const areEntries = (items: Item[]): boolean =>
  items.length > 0 &&
  items.every((item) => item.id !== homePath(locationOf(item.id)) && !isTrash(item)) &&
  items.every(({ id }) => locationOf(id) === locationFor(items));
const isPublished = ({ id }: Item): boolean => isWithin(dataSetsPath, id);
const canChange = (items: Item[]): boolean => areEntries(items) && !items.some(isPublished);
const areLive = (items: Item[]): boolean => canChange(items) && noneInTrash(items);
const isOne = (items: Item[]): boolean => items.length === 1 && !isTrash(items[0]!);
const isOneFolder = (items: Item[]): boolean => isOne(items) && items[0]!.isFolder === true;

/** Where new things go: into the selected folder, beside the selected file, or home. */
function folderFor(items: Item[]): string {
  const [item] = items;
  if (!item || isInTrash(item.id) || isPublished(item)) return homePath(locationFor(items));
  return item.isFolder ? item.id : parentOf(item.id);
}

function askForNew(title: string, items: Item[], make: (path: string) => Promise<Item>): Promise<unknown> {
  const folder = folderFor(items);
  return prompt({
    title,
    label: t("name"),
    description: t("inFolder", { folder }),
    submitLabel: t("create"),
    async onSubmit(name) {
      const item = await make(pathIn(folder, name.trim()));
      reveal(item.id);
      select([item]);
    },
  });
}

async function makeFolder(path: string): Promise<Item> {
  await call(createFolder, { body: { path } });
  return { id: path, isFolder: true };
}

async function makeFile(path: string): Promise<Item> {
  await call(uploadFile, { query: { path }, body: new Blob() });
  openDocument(hdfsRoute.url({ path }, { edit: 1 }));
  return { id: path };
}

async function askWhereTo(title: string, items: Item[], act: typeof operations.moveInto): Promise<void> {
  const folder = await askForDestination(title, parentOf(items[0]!.id));
  if (folder !== undefined) await act(folder, pathsOf(items));
}

const groups: Record<string, Command[]> = {
  open: [
    {
      id: "hdfs.open",
      title: t("open"),
      icon: Eye,
      when: isOne,
      run: ([item]) => openDocument(hdfsRoute.url({ path: item!.id })),
    },
    // A cluster tells nobody of changes that others make.
    {
      id: "hdfs.refresh",
      title: t("refresh"),
      icon: RefreshCw,
      isHidden: () => !hasClusters(),
      run: refreshFiles,
    },
    {
      id: "hdfs.restore",
      title: t("restore"),
      icon: ArchiveRestore,
      when: (items) => areEntries(items) && pathsOf(items).every(isInTrash),
      run: (items) => operations.restore(pathsOf(items)),
    },
  ],
  add: [
    {
      id: "hdfs.uploadFiles",
      title: t("uploadFiles"),
      icon: Upload,
      run: async (items) => upload(folderFor(items), await chooseItems("files")),
    },
    {
      id: "hdfs.uploadFolder",
      title: t("uploadFolder"),
      icon: FolderUp,
      run: async (items) => upload(folderFor(items), await chooseItems("folder")),
    },
    {
      id: "hdfs.newFolder",
      title: t("newFolder"),
      icon: FolderPlus,
      run: (items) => askForNew(t("newFolderTitle"), items, makeFolder),
    },
    {
      id: "hdfs.newFile",
      title: t("newFile"),
      icon: FilePlus,
      run: (items) => askForNew(t("newFileTitle"), items, makeFile),
    },
  ],
  download: [
    {
      id: "hdfs.download",
      title: t("download"),
      icon: Download,
      when: (items) => isOne(items) || areEntries(items),
      run: (items) => operations.download(pathsOf(items)),
    },
    {
      id: "hdfs.downloadMerged",
      title: t("downloadMerged"),
      when: isOneFolder,
      run: ([item]) => saveFile(apiUrl(downloadMerged, { query: { path: item!.id } })),
    },
  ],
  change: [
    {
      id: "hdfs.rename",
      title: t("rename"),
      icon: Pencil,
      shortcut: "F2",
      when: (items) => isOne(items) && areLive(items),
      run: ([item]) =>
        prompt({
          title: t("renameTitle"),
          label: t("name"),
          initial: nameOf(item!.id),
          submitLabel: t("renameTitle"),
          onSubmit: (name) => operations.rename(item!.id, name.trim()),
        }),
    },
    {
      id: "hdfs.move",
      title: t("move"),
      icon: FolderInput,
      when: canChange,
      run: (items) => askWhereTo(t("moveTitle"), items, operations.moveInto),
    },
    {
      id: "hdfs.copy",
      title: t("copy"),
      icon: Copy,
      when: areEntries,
      run: (items) => askWhereTo(t("copyTitle"), items, operations.copyInto),
    },
    {
      id: "hdfs.properties",
      title: t("properties"),
      icon: Info,
      when: isOne,
      run: ([item]) => showProperties(item!.id),
    },
  ],
  delete: [
    {
      id: "hdfs.delete",
      title: t("delete"),
      icon: Trash2,
      shortcut: "Delete",
      when: canChange,
      run: (items) =>
        (noneInTrash(items) ? operations.moveToTrash : operations.deleteForGood)(pathsOf(items)),
    },
    {
      id: "hdfs.deleteForGood",
      title: t("deleteForGoodCommand"),
      shortcut: "Shift+Delete",
      when: areLive,
      run: (items) => operations.deleteForGood(pathsOf(items)),
    },
    {
      id: "hdfs.emptyTrash",
      title: t("emptyTrashCommand"),
      when: (items) => pathsOf(items).every(isInTrash),
      run: (items) => operations.emptyTrash(trashPath(locationFor(items))),
    },
  ],
};

export const commands = Object.entries(groups).flatMap(([group, members]) =>
  members.map(
    (command): Command => ({ ...command, group: `hdfs.${group}`, category: t("title"), scope: "hdfs" }),
  ),
);
