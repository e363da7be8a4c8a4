const PREFIXES = " KMGTPE";

/** With `isHuman`, as in `20`, `2.9 K` and `16 M`. */
export function formatSize(bytes: number, isHuman: boolean): string {
  if (!isHuman || Math.abs(bytes) < 1024) return String(bytes);
  let power = 1;
  while (Math.abs(bytes / 1024 ** power) >= 1023.95) power++;
  const value = bytes / 1024 ** power;
  return `${Number.isInteger(value) ? value : value.toFixed(1)} ${PREFIXES[power]}`;
}

/** As in `2027-01-01 05:55:09`. */
export function formatUtcTime(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 19).replace("T", " ");
}

/** As in `2027-01-01 05:55`. */
export function formatLocalTime(timeMs: number): string {
  return formatUtcTime(timeMs - new Date(timeMs).getTimezoneOffset() * 60_000).slice(0, 16);
}

export function formatTable(rows: readonly (readonly string[])[], alignsRight = false): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), 0),
  );
  const pad = (cell: string, column: number): string => {
    if (alignsRight && column > 0) return cell.padStart(widths[column]!);
    return column === widths.length - 1 ? cell : cell.padEnd(widths[column]!);
  };
  return rows.map((row) => row.map(pad).join("  "));
}
