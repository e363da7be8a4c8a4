// The table that passes from job to job. An alert is a row whose lists have one item each.

export interface Row {
  destinations: string[];
  signature: string;
  sources: string[];
  destinationPorts: string[];
  sourcePorts: string[];
  protocols: string[];
  times: string[];
  /** A table made by hand may stop after the seven columns above. */
  rating?: Rating;
}

export interface Rating {
  /** 1 is the worst. */
  priority: number;
  classifications: string[];
  alerts: number;
}

export const LISTS = ["destinations", "sources", "destinationPorts", "sourcePorts", "protocols", "times"] as const;

export function emptyRow(): Row {
  return { destinations: [], signature: "", sources: [], destinationPorts: [], sourcePorts: [], protocols: [], times: [] };
}

/** Shorter first, so that port 80 comes before port 443. */
export function sorted(items: Iterable<string>): string[] {
  return [...items].sort((a, b) => a.length - b.length || (a < b ? -1 : a > b ? 1 : 0));
}

function listOf(cell: string): string[] {
  if (cell === "") return [];
  return cell.includes(",") ? cell.split(",").map((item) => item.trim()) : [cell];
}

/** A spreadsheet may save a cell in quotes. */
function unquoted(cell: string): string {
  return cell.startsWith('"') && /^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell;
}

export function parseRow(line: string): Row {
  const cells = line.split("\t").map((cell) => unquoted(cell.trim()));
  const isRated = cells.length === 10 && cells[9] !== "";
  if (!isRated && (cells.length < 7 || cells.slice(7).some((cell) => cell !== "")))
    throw new Error(`A row has 7 or 10 columns between tabs, but this has ${cells.length}: ${line.slice(0, 200)}`);
  return {
    destinations: listOf(cells[0]),
    signature: cells[1],
    sources: listOf(cells[2]),
    destinationPorts: listOf(cells[3]),
    sourcePorts: listOf(cells[4]),
    protocols: listOf(cells[5]),
    times: listOf(cells[6]),
    rating: isRated
      ? { priority: Number(cells[7]), classifications: listOf(cells[8]), alerts: Number(cells[9]) }
      : undefined,
  };
}

/** A list is printed with commas between its items. */
export function formatRow(row: Row): string {
  const { destinations, signature, sources, destinationPorts, sourcePorts, protocols, times, rating } = row;
  const line = `${destinations}\t${signature}\t${sources}\t${destinationPorts}\t${sourcePorts}\t${protocols}\t${times}`;
  return rating ? `${line}\t${rating.priority}\t${rating.classifications}\t${rating.alerts}` : line;
}

/** The worse priority, both classifications, and the sum of the alerts. */
export function addRatings(a: Rating | undefined, b: Rating | undefined): Rating | undefined {
  if (!a || !b) return a ?? b;
  const added = b.classifications.filter((name) => !a.classifications.includes(name));
  return {
    priority: Math.min(a.priority, b.priority),
    classifications: added.length > 0 ? sorted([...a.classifications, ...added]) : a.classifications,
    alerts: a.alerts + b.alerts,
  };
}
