import { type DragEvent, type HTMLAttributes, useRef, useState } from "react";
import { isWithin, type TreeNode, type TreeRow } from "./tree-rows.ts";

/** `folder` is undefined for the top of the tree. */
export interface TreeDropHandlers<Node> {
  onMove?(nodes: Node[], folder: Node | undefined): void;
  /** Files from the user's computer. Read `transfer` at once: the browser empties it afterwards. */
  onDropFiles?(transfer: DataTransfer, folder: Node | undefined): void;
}

interface TreeDrop<Node> {
  /** The folder under a drag, `null` for the top of the tree. */
  targetId: string | null | undefined;
  dragProps(nodes: () => Node[]): HTMLAttributes<HTMLElement>;
  dropProps(row?: TreeRow<Node>): HTMLAttributes<HTMLElement>;
}

export function useTreeDrop<Node extends TreeNode>({
  onMove,
  onDropFiles,
}: TreeDropHandlers<Node>): TreeDrop<Node> {
  const dragged = useRef<Node[]>(undefined);
  const [targetId, setTargetId] = useState<string | null>();

  return {
    targetId,
    dragProps: (nodes) => ({
      draggable: onMove !== undefined,
      onDragStart(event) {
        dragged.current = nodes();
        event.dataTransfer.setData("text/plain", dragged.current.map((node) => node.id).join(" "));
      },
      onDragEnd() {
        dragged.current = undefined;
      },
    }),
    dropProps(row) {
      const folder = row?.node.isFolder ? row : row?.parent;
      function accept(event: DragEvent): boolean {
        event.stopPropagation();
        const isAllowed = dragged.current
          ? !isWithin(folder, dragged.current)
          : onDropFiles !== undefined && event.dataTransfer.types.includes("Files");
        if (isAllowed) event.preventDefault();
        return isAllowed;
      }
      return {
        onDragOver: (event) => setTargetId(accept(event) ? (folder?.node.id ?? null) : undefined),
        onDragLeave: () => setTargetId(undefined),
        onDrop(event) {
          setTargetId(undefined);
          if (!accept(event)) return;
          if (dragged.current) onMove?.(dragged.current, folder?.node);
          else onDropFiles?.(event.dataTransfer, folder?.node);
        },
      };
    },
  };
}
