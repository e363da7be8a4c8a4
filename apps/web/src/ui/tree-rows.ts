import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export interface TreeNode {
  /** Unique in the tree: a path, usually. */
  id: string;
  name: string;
  /** Shown in place of the name. */
  label?: ReactNode;
  isFolder: boolean;
  icon?: LucideIcon;
  /** Quiet text at the end of the row, such as a size. */
  detail?: string;
  tooltip?: string;
}

export interface TreeRow<Node> {
  node: Node;
  parent: TreeRow<Node> | undefined;
  /** Counts from 1, as does `position`. */
  level: number;
  position: number;
  siblingCount: number;
  isExpanded: boolean;
  isLoading: boolean;
}

/** The rows that show when the `expanded` folders are open, from top to bottom. */
export function visibleRows<Node extends TreeNode>(
  roots: readonly Node[],
  childrenOf: (folder: Node) => readonly Node[] | undefined,
  expanded: ReadonlySet<string>,
): TreeRow<Node>[] {
  const rows: TreeRow<Node>[] = [];
  function add(nodes: readonly Node[], parent: TreeRow<Node> | undefined): void {
    nodes.forEach((node, index) => {
      const isExpanded = node.isFolder && expanded.has(node.id);
      const children = isExpanded ? childrenOf(node) : [];
      const level = (parent?.level ?? 0) + 1;
      const row = {
        node,
        parent,
        level,
        position: index + 1,
        siblingCount: nodes.length,
        isExpanded,
        isLoading: !children,
      };
      rows.push(row);
      add(children ?? [], row);
    });
  }
  add(roots, undefined);
  return rows;
}

export function toggled(ids: ReadonlySet<string>, id: string): Set<string> {
  const next = new Set(ids);
  if (!next.delete(id)) next.add(id);
  return next;
}

export function isWithin<Node>(row: TreeRow<Node> | undefined, nodes: readonly Node[]): boolean {
  return row !== undefined && (nodes.includes(row.node) || isWithin(row.parent, nodes));
}
