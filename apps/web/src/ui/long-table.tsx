import { useVirtualizer } from "@tanstack/react-virtual";
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { useRemPixels } from "../settings.ts";
import { ScrollRegion } from "./scroll-region.tsx";

const ROW_HEIGHT_REM = 2.2;

export interface Column<Row> {
  title: string;
  /** A CSS width. Columns without one share what is left. */
  width?: string;
  isNumeric?: boolean;
  cell(row: Row): ReactNode;
}

interface LongTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  keyOf(row: Row): string | number;
  /** This row is marked, and scrolled into sight. */
  selectedKey?: string;
}

/** A table of one-line rows that draws only those in sight. */
export function LongTable<Row>({ label, rows, columns, keyOf, selectedKey }: LongTableProps<Row>): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const height = Math.round(useRemPixels() * ROW_HEIGHT_REM);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 10,
    // The heading takes one row's room.
    scrollPaddingEnd: height,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  const selectedIndex = selectedKey === undefined ? -1 : rows.findIndex((row) => keyOf(row) === selectedKey);
  useEffect(() => {
    if (selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [virtualizer, selectedIndex]);

  const undrawn = {
    "--above": `${items[0]?.start ?? 0}px`,
    "--below": `${rows.length * height - (items.at(-1)?.end ?? 0)}px`,
  } as CSSProperties;
  const classOf = ({ isNumeric }: Column<Row>): string => (isNumeric ? "truncate numeric" : "truncate");
  return (
    <ScrollRegion ref={scroller} className="long-table" label={label}>
      <table className="table" aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1} style={{ height }}>
            {columns.map((column, place) => (
              <th key={place} className={classOf(column)} style={{ width: column.width }}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={undrawn}>
          {items.map(({ index }) => (
            <tr
              key={keyOf(rows[index]!)}
              aria-rowindex={index + 2}
              aria-current={index === selectedIndex}
              style={{ height }}
            >
              {columns.map((column, place) => (
                <td key={place} className={classOf(column)}>
                  {column.cell(rows[index]!)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
