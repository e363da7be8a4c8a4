import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronDown, ChevronRight, File, Folder, FolderOpen } from "lucide-react";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { useRemPixels } from "../settings.ts";
import { Spinner } from "./feedback.tsx";
import { type TreeNode, type TreeRow, toggled, visibleRows } from "./tree-rows.ts";
import { type TreeDropHandlers, useTreeDrop } from "./use-tree-drop.ts";

interface TreeProps<Node> extends TreeDropHandlers<Node> {
  label: string;
  roots: readonly Node[];
  /** Asked only of expanded folders. Undefined shows the folder as loading. */
  childrenOf(folder: Node): readonly Node[] | undefined;
  expanded: ReadonlySet<string>;
  onExpandedChange(ids: Set<string>): void;
  /** Selecting one node from outside scrolls to it. */
  selected: ReadonlySet<string>;
  onSelectedChange(ids: Set<string>, nodes: Node[]): void;
  /** A click or Enter on a file. */
  onOpen(file: Node): void;
  /** The last child of `folder` has come into view: the time to load its next page. */
  onEndShown?(folder: Node | undefined): void;
}

const ROW_REM = 1.85;
const PAGE_ROWS = 10;

// Not react-aria's Tree, which builds a node for every row, seen or not: a folder may hold 100,000.
export function Tree<Node extends TreeNode>(props: TreeProps<Node>): ReactNode {
  const { roots, childrenOf, expanded, selected } = props;
  const rows = useMemo(() => visibleRows(roots, childrenOf, expanded), [roots, childrenOf, expanded]);
  const scroller = useRef<HTMLDivElement>(null);
  const anchorId = useRef<string>(undefined);
  const [cursorId, setCursorId] = useState<string>();
  const domId = useId();
  const drop = useTreeDrop(props);
  const rowPixels = Math.round(useRemPixels() * ROW_REM);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowPixels,
    overscan: 8,
  });
  const shown = list.getVirtualItems().map(({ index }) => index);
  const indexOf = (id: string | undefined): number => rows.findIndex(({ node }) => node.id === id);
  const cursor = Math.max(indexOf(cursorId), 0);
  const nodesOf = (ids: ReadonlySet<string>): Node[] =>
    rows.map(({ node }) => node).filter(({ id }) => ids.has(id));
  const select = (ids: Set<string>): void => props.onSelectedChange(ids, nodesOf(ids));

  useEffect(() => list.measure(), [rowPixels]);

  const onlySelected = selected.size === 1 ? rows[indexOf([...selected][0])]?.node.id : undefined;
  const reveal = useEffectEvent((id: string) => {
    anchorId.current = id;
    setCursorId(id);
    list.scrollToIndex(indexOf(id));
  });
  useEffect(() => {
    if (onlySelected !== undefined) reveal(onlySelected);
  }, [onlySelected]);

  const shownEnds = shown.map((index) => rows[index]!).filter((row) => row.position === row.siblingCount);
  const reportEnds = useEffectEvent(() => {
    for (const row of shownEnds) props.onEndShown?.(row.parent?.node);
  });
  useEffect(() => reportEnds(), [shownEnds.map(({ node }) => node.id).join("\n")]);

  function moveTo(target: number, event: KeyboardEvent | MouseEvent): void {
    const index = Math.min(Math.max(target, 0), rows.length - 1);
    const { id } = rows[index]!.node;
    setCursorId(id);
    list.scrollToIndex(index);
    if (event.shiftKey) {
      const anchor = Math.max(indexOf(anchorId.current), 0);
      select(
        new Set(rows.slice(Math.min(anchor, index), Math.max(anchor, index) + 1).map(({ node }) => node.id)),
      );
    } else if (!event.ctrlKey && !event.metaKey) select(new Set([id]));
  }

  function activate(node: Node): void {
    if (node.isFolder) props.onExpandedChange(toggled(expanded, node.id));
    else props.onOpen(node);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor];
    if (!row || event.altKey) return;
    const { key } = event;
    const hasModifier = event.ctrlKey || event.metaKey;
    const step = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      End: rows.length,
      Home: -rows.length,
    }[key];
    if (step) moveTo(selected.size === 0 && key === "ArrowDown" ? cursor : cursor + step, event);
    else if (key === "ArrowRight") {
      if (row.isExpanded) moveTo(cursor + 1, event);
      else if (row.node.isFolder) activate(row.node);
    } else if (key === "ArrowLeft") {
      if (row.isExpanded) activate(row.node);
      else if (row.parent) moveTo(rows.indexOf(row.parent), event);
    } else if (key === "Enter" && !hasModifier) activate(row.node);
    else if (key === " ") select(toggled(selected, row.node.id));
    else if (key === "Escape" && selected.size > 0) select(new Set());
    else if (key === "a" && hasModifier) select(new Set(rows.map(({ node }) => node.id)));
    else if (key.length === 1 && !hasModifier) {
      const matches = ({ node }: TreeRow<Node>): boolean =>
        node.name.toLowerCase().startsWith(key.toLowerCase());
      const found = rows.slice(cursor + 1).find(matches) ?? rows.find(matches);
      if (found) select(new Set([found.node.id]));
    } else return;
    event.preventDefault();
  }

  function onClick(index: number, event: MouseEvent): void {
    const { node } = rows[index]!;
    moveTo(index, event);
    if (event.ctrlKey || event.metaKey) select(toggled(selected, node.id));
    else if (!event.shiftKey && (node.isFolder || event.detail < 2)) activate(node);
  }

  function onMouseDown(event: MouseEvent): void {
    const isBelowRows =
      event.target === event.currentTarget && event.nativeEvent.offsetX < event.currentTarget.clientWidth;
    if (isBelowRows) select(new Set());
    // The second press of a double click would take the focus back from what the first has opened.
    if (event.detail > 1) event.preventDefault();
  }

  return (
    <div
      ref={scroller}
      className="tree"
      role="tree"
      tabIndex={0}
      aria-label={props.label}
      aria-multiselectable
      aria-activedescendant={shown.includes(cursor) ? `${domId}-${cursor}` : undefined}
      data-drop-target={drop.targetId === null || undefined}
      onKeyDown={onKeyDown}
      onMouseDown={onMouseDown}
      {...drop.dropProps()}
    >
      <div style={{ height: rows.length * rowPixels }}>
        {shown.map((index) => {
          const row = rows[index]!;
          const { node } = row;
          const isSelected = selected.has(node.id);
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree holds the focus and handles keys
            <div
              key={node.id}
              id={`${domId}-${index}`}
              className="tree-row"
              role="treeitem"
              title={node.tooltip ?? node.name}
              aria-label={node.name}
              aria-level={row.level}
              aria-posinset={row.position}
              aria-setsize={row.siblingCount}
              aria-expanded={node.isFolder ? row.isExpanded : undefined}
              aria-selected={isSelected}
              data-cursor={index === cursor || undefined}
              data-drop-target={drop.targetId === node.id || undefined}
              style={{
                top: index * rowPixels,
                height: rowPixels,
                paddingLeft: `${row.level * 0.9 - 0.6}rem`,
              }}
              onClick={(event) => onClick(index, event)}
              onMouseDown={({ button, ctrlKey }) =>
                button === 2 && !ctrlKey && !isSelected && select(new Set([node.id]))
              }
              {...drop.dragProps(() => (isSelected ? nodesOf(selected) : [node]))}
              {...drop.dropProps(row)}
            >
              <RowContent row={row} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function RowContent({ row: { node, isExpanded, isLoading } }: { row: TreeRow<TreeNode> }): ReactNode {
  const Chevron = isExpanded ? ChevronDown : ChevronRight;
  const Icon = node.icon ?? (node.isFolder ? (isExpanded ? FolderOpen : Folder) : File);
  return (
    <>
      <span className="option-icon">{isLoading ? <Spinner /> : node.isFolder && <Chevron />}</span>
      <Icon className={node.isFolder ? "tree-folder-icon" : "muted"} />
      <span className="grow truncate">{node.label ?? node.name}</span>
      {node.detail && <span className="muted small">{node.detail}</span>}
    </>
  );
}
