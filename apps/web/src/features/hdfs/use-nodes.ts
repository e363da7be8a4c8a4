import { dataSetsPath } from "@howdah/protocol/classes";
import type { HdfsEntry } from "@howdah/protocol/files";
import { BUILT_IN_LOCATION, plainPath } from "@howdah/protocol/location-paths";
import { useQueries } from "@tanstack/react-query";
import { FileArchive, FileCheck, House, Library, type LucideIcon, Server, Trash2 } from "lucide-react";
import { RequestError } from "../../api/errors.ts";
import { formatBytes, formatTime } from "../../i18n/format.ts";
import type { TreeNode } from "../../ui/tree-rows.ts";
import { useClasses } from "../classes/memberships.ts";
import { locationNames, useClusters } from "../locations/clusters.ts";
import { homePath, isInTrash, nameOf, trashPath } from "./paths.ts";
import { permissionText } from "./permission-text.ts";
import { knownListing, type Listing, listingQuery } from "./queries.ts";
import { t } from "./strings.ts";

function iconFor(name: string): LucideIcon | undefined {
  if (name === "_SUCCESS") return FileCheck;
  return /\.(gz|bz2|deflate|zip)$/.test(name) ? FileArchive : undefined;
}

function toNode(entry: HdfsEntry): TreeNode {
  const { path, isDirectory } = entry;
  const name = nameOf(path);
  return {
    id: path,
    name,
    isFolder: isDirectory,
    icon: isDirectory ? undefined : iconFor(name),
    // Only the rows in view are asked for these.
    get detail() {
      return isDirectory ? undefined : formatBytes(entry.lengthBytes);
    },
    get tooltip() {
      return `${path}\n${permissionText(entry)}  ${entry.owner}  ${formatTime(entry.modifiedAtMs)}`;
    },
  };
}

const nodesByListing = new WeakMap<Listing, TreeNode[]>();

function nodesIn(path: string): TreeNode[] | undefined {
  const listing = knownListing(path);
  if (listing && !nodesByListing.has(listing)) {
    // The trash has a place of its own.
    const entries = listing.entries.filter((entry) => isInTrash(entry.path) === isInTrash(path));
    nodesByListing.set(listing, entries.map(toNode));
  }
  return listing && nodesByListing.get(listing);
}

function isClusterFault(error: unknown): boolean {
  return error instanceof RequestError && error.code.startsWith("cluster-");
}

function rootsOf(location: string): TreeNode[] {
  const [home, trash] = [homePath(location), trashPath(location)];
  const isBuiltIn = location === BUILT_IN_LOCATION;
  return [
    {
      id: home,
      name: isBuiltIn ? home : `${location}: ${plainPath(home)}`,
      isFolder: true,
      icon: isBuiltIn ? House : Server,
      tooltip: isBuiltIn ? t("homeHint") : t("clusterHomeHint", { location }),
    },
    {
      id: trash,
      name: isBuiltIn ? t("trash") : `${location}: ${t("trash")}`,
      isFolder: true,
      icon: Trash2,
      tooltip: trash,
    },
  ];
}

interface Nodes {
  roots: TreeNode[];
  childrenOf(folder: TreeNode): TreeNode[] | undefined;
  /** Why an open folder could not be listed. */
  error: Error | undefined;
}

/** Keeps the folders that are open, and in sight, listed. */
export function useNodes(expanded: ReadonlySet<string>): Nodes {
  const roots = locationNames(useClusters()).flatMap(rootsOf);
  if (useClasses().length > 0)
    roots.splice(1, 0, {
      id: dataSetsPath,
      name: dataSetsPath,
      isFolder: true,
      icon: Library,
      tooltip: t("dataHint"),
    });
  const openAmong = (nodes: TreeNode[] = []): string[] =>
    nodes
      .filter(({ id, isFolder }) => isFolder && expanded.has(id))
      .flatMap(({ id }) => [id, ...openAmong(nodesIn(id))]);
  const open = openAmong(roots);
  const results = useQueries({ queries: open.map(listingQuery) });
  const errors = new Map(
    results.flatMap(({ error, data }, index) => (error && !data ? [[open[index], error]] : [])),
  );
  return {
    roots,
    childrenOf: ({ id }) => (errors.has(id) ? [] : nodesIn(id)),
    // A cluster that has gone away must not pass for one whose files are as last seen.
    error: [...errors.values()][0] ?? results.find(({ error }) => isClusterFault(error))?.error ?? undefined,
  };
}
