import {
  createEntry,
  deleteEntries,
  moveEntries,
  type NewEntryKind,
  parentOf,
  restoreDeletions,
  uploadProjectFile,
} from "@howdah/protocol/project-tree";
import { isClutterAmongCode } from "@howdah/protocol/saved-names";
import { Folder } from "lucide-react";
import { call } from "../../../api/client.ts";
import { confirm, prompt } from "../../../ui/ask.tsx";
import { attempt, toast } from "../../../ui/toast.tsx";
import { openDocument } from "../../../workbench/documents.ts";
import type { Item } from "../../../workbench/feature.ts";
import { quickPick } from "../../../workbench/quick-pick.tsx";
import { sourceRoute } from "../../../workbench/routes.ts";
import { saveAll, useProjectFiles } from "../../editor/project-files.ts";
import { type LocalItem, tidied } from "../../hdfs/uploads/local-files.ts";
import { projectParams } from "../project-list.ts";
import { t } from "../strings.ts";
import { ancestorsOf, inFolder, movesInto, nameOf } from "./paths.ts";
import { reveal } from "./tree-state.ts";

const SUGGESTED_NAMES: Record<NewEntryKind, string> = {
  folder: "",
  file: "Untitled.ts",
  mapper: "MyMapper.ts",
  reducer: "MyReducer.ts",
  driver: "MyDriver.ts",
};

export function openFile(path: string, focus = true): void {
  openDocument(sourceRoute.url({ ...projectParams(), path }), { focus });
}

export async function createIn(folder: string, kind: NewEntryKind, title: string): Promise<void> {
  const params = projectParams();
  const isClass = kind !== "file" && kind !== "folder";
  const pathOf = (name: string): string =>
    inFolder(folder, isClass ? name.trim().replace(/(\.ts|\.java)?$/, ".ts") : name.trim());
  const name = await prompt({
    title,
    label: t("name"),
    description: isClass ? t("classHint") : t("pathHint"),
    initial: SUGGESTED_NAMES[kind],
    submitLabel: t("create"),
    onSubmit: (typed) => call(createEntry, { params, body: { path: pathOf(typed), kind } }),
  });
  if (name === undefined) return;
  reveal(pathOf(name));
  if (kind !== "folder") openFile(pathOf(name));
}

async function move(moves: { from: string; to: string }[]): Promise<void> {
  if (moves.length === 0) return;
  const params = projectParams();
  await saveAll();
  await call(moveEntries, { params, body: { moves } });
  reveal(...moves.map(({ to }) => to));
}

export function rename(path: string): Promise<unknown> {
  return prompt({
    title: t("renameTitle", { name: nameOf(path) }),
    label: t("name"),
    initial: nameOf(path),
    submitLabel: t("rename"),
    onSubmit: (name) => move([{ from: path, to: inFolder(parentOf(path), name.trim()) }]),
  });
}

export function moveInto(folder: string, items: Item[]): Promise<void> {
  return move(
    movesInto(
      folder,
      items.map(({ id }) => id),
    ),
  );
}

/** The keyboard's way to do what dragging does. */
export function chooseFolderAndMove(items: Item[]): Promise<void> {
  const moving = new Set(items.map(({ id }) => id));
  const folders = [...(useProjectFiles.getState().files?.entries.values() ?? [])]
    .filter(
      ({ kind, path }) => kind === "folder" && ![...ancestorsOf(path), path].some((at) => moving.has(at)),
    )
    .map(({ path }) => path);
  return quickPick(
    t("moveTo"),
    ["", ...folders.sort()].map((path) => ({
      id: `/${path}`,
      title: path || t("topFolder"),
      icon: Folder,
      run: () => attempt(() => moveInto(path, items)),
    })),
  );
}

export async function remove(items: Item[]): Promise<void> {
  const params = projectParams();
  // A project that is too full to save can only be mended by deleting. Unsaved text stays in its tab.
  await saveAll().catch(() => {});
  const deletions = await call(deleteEntries, { params, body: { paths: items.map(({ id }) => id) } });
  async function undo(): Promise<void> {
    const { paths } = await call(restoreDeletions, {
      params,
      body: { deletionIds: deletions.map(({ id }) => id) },
    });
    reveal(...paths);
  }
  const message =
    items.length === 1
      ? t("deletedNamed", { name: nameOf(items[0]!.id) })
      : t("deletedCount", { count: items.length });
  toast(message, { action: { label: t("undo"), run: undo } });
}

/** A folder that is already there is added to. */
export async function addItems(folder: string, items: LocalItem[]): Promise<void> {
  const params = projectParams();
  const exists = (path: string): boolean => useProjectFiles.getState().files?.entries.has(path) ?? false;
  for (const { name, files, emptyFolders } of items.map((item) => tidied(item, isClutterAmongCode))) {
    const top = inFolder(folder, name);
    const overwrite = files.some(({ path }) => exists(top + path));
    const question = { title: t("replaceTitle", { path: top }), message: t("replaceMessage") };
    if (overwrite && !(await confirm({ ...question, confirmLabel: t("replace"), isDanger: true }))) continue;
    for (const path of emptyFolders.filter((below) => !exists(top + below))) {
      await call(createEntry, { params, body: { path: top + path, kind: "folder" } });
    }
    for (const { path, file } of files) {
      await call(uploadProjectFile, { params, query: { path: top + path, overwrite }, body: file });
    }
    reveal(top);
  }
}
