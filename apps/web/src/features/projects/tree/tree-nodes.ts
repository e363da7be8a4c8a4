import { parentOf } from "@howdah/protocol/project-tree";
import type { ProjectEntry } from "@howdah/protocol/projects";
import { languageOfScript } from "@howdah/protocol/streaming";
import { FileCode, FileJson, FileText, type LucideIcon } from "lucide-react";
import { language } from "../../../i18n/language.ts";
import type { TreeNode } from "../../../ui/tree-rows.ts";
import { nameOf } from "./paths.ts";

const byName = new Intl.Collator(language, { numeric: true });

export function iconOf(path: string): LucideIcon {
  return languageOfScript(path) ? FileCode : path.endsWith(".json") ? FileJson : FileText;
}

/** Each folder's nodes, folders first. The top of the project is "". */
export function nodesByFolder(entries: ProjectEntry[]): Map<string, TreeNode[]> {
  const folders = new Map<string, TreeNode[]>();
  for (const { kind, path } of entries) {
    const isFolder = kind === "folder";
    const siblings = folders.get(parentOf(path)) ?? [];
    siblings.push({
      id: path,
      name: nameOf(path),
      isFolder,
      tooltip: path,
      icon: isFolder ? undefined : iconOf(path),
    });
    folders.set(parentOf(path), siblings);
  }
  for (const nodes of folders.values()) {
    nodes.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
  }
  return folders;
}
