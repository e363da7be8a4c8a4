// The report, in Markdown.
import { NO_PRIORITY } from "../snort/Alert";
import { Summary } from "./Summary";
import { shortened, someOf, Words } from "./Words";

type Cell = string | number;

const CELL_CHARACTERS = 160;

/** A log's text stays text: it can neither end a cell nor make a link. */
function cell(value: Cell): string {
  if (typeof value === "number") return value.toLocaleString("en-US");
  const text = shortened(value, CELL_CHARACTERS);
  return /:\/\/|www\.|@/i.test(text)
    ? `\`${text.replaceAll("`", "'").replace(/\\*\|/g, "\\|")}\``
    : text.replace(/[\\`*_[\]<>|&~]/g, "\\$&");
}

function table(headings: string[], rows: Cell[][]): string {
  const rule = headings.map((_, column) => (typeof rows[0][column] === "number" ? "---:" : "---"));
  return [headings, rule, ...rows.map((row) => row.map(cell))].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** A section with no rows is left out. */
function section([title, ...headings]: string[], note: string, rows: Cell[][]): string[] {
  return rows.length > 0 ? [`## ${title}`, note, table(headings, rows)] : [];
}

export function writeReport(summary: Summary, words: Words): string {
  const some = (items: string[]) => someOf(items, 2, words).join(", ");
  const second = (time = "") => time.replace(/\.\d+$/, "");
  const { alertCount, rowCount, attackCount, hostCount, unreadableCount, attacks } = summary;
  const blocks = [
    `# ${words.title}`,
    table(words.totals, [[alertCount, rowCount, attackCount, hostCount, unreadableCount]]),
    ...(attacks.length > 0 ? [`![${words.graph}](attacks.dot)`] : [words.noAlerts]),
    ...section(
      words.attacks,
      `${words.shown(attacks.length, attackCount)} ${words.allIn("3-merged")}`,
      attacks.map((attack) => [
        attack.priority === NO_PRIORITY ? "" : String(attack.priority),
        attack.signature,
        attack.alerts,
        some(attack.sources),
        some(attack.destinations),
        `${some(attack.protocols)} ${some(attack.destinationPorts)}`,
        [...new Set(attack.times.map(second))].join(" – "),
      ]),
    ),
    ...section(
      words.steppingStones,
      `${words.steppingStoneRule(summary.steppingStoneCount)} ${words.allIn("4-correlated")}`,
      summary.steppingStones.map((host) => [
        host.address, host.hitBy, host.hitWith, second(host.firstHit), second(host.firstSent), host.sent,
      ]),
    ),
    ...section(
      words.targets,
      words.allIn("4-correlated"),
      summary.targets.map((host) => [host.address, host.received, host.sent]),
    ),
    ...section(
      words.unreadable,
      words.allIn("1-regulated/unreadable-*"),
      summary.unreadable.map((line) => [line.slice(0, line.indexOf("\t")), line.slice(line.indexOf("\t") + 1)]),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
