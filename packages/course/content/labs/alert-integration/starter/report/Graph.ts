// Who attacked whom, in Graphviz's dot language. The hosts that acted or suffered together are one box.
import { Attack, Summary } from "./Summary";
import { shortened, someOf, Words } from "./Words";

const LABEL_CHARACTERS = 44;
const COLOURS = ["#b82428", "#a86400", "#586072"];

/** A log's text stays text: nothing in it can end the label. */
function label(lines: string[]): string {
  return `"${lines.map((line) => line.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")).join("\\n")}"`;
}

export function drawGraph({ attacks, attackCount, steppingStoneAddresses }: Summary, words: Words): string {
  const statements = [
    `graph [rankdir=LR, nodesep=0.2, ranksep=0.2, pad=0.15, fontname=Helvetica, fontsize=12]`,
    `label=${label([words.shown(attacks.length, attackCount), words.legend])}`,
    `node [shape=box, style="rounded,filled", fillcolor="#eff1f4", fontname=Helvetica, fontsize=13]`,
    `edge [fontname=Helvetica, fontsize=11]`,
  ];

  const boxes = new Map<string, { id: string; hosts: string[] }>();
  function boxOf(hosts: string[]): string {
    const key = hosts.join();
    if (!boxes.has(key)) boxes.set(key, { id: `n${boxes.size}`, hosts });
    return boxes.get(key)!.id;
  }
  const arrows = new Map<string, Attack[]>();
  for (const attack of attacks) {
    const arrow = `${boxOf(attack.sources)} -> ${boxOf(attack.destinations)}`;
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), attack]);
  }

  // Graphviz fills the picture from the bottom, and the worst should be at the top.
  for (const { id, hosts } of [...boxes.values()].reverse()) {
    const isSteppingStone = hosts.length === 1 && steppingStoneAddresses.has(hosts[0]);
    const look = isSteppingStone ? `, fillcolor="#ffe08a", penwidth=2.5` : hosts.length > 1 ? ", peripheries=2" : "";
    statements.push(`${id} [label=${label(someOf(hosts, 2, words))}${look}]`);
  }
  for (const [arrow, together] of arrows) {
    // The attacks are sorted, so the first is the worst.
    const colour = COLOURS[together[0].priority - 1] ?? COLOURS[2];
    const alerts = together.reduce((sum, attack) => sum + attack.alerts, 0);
    const lines = together.flatMap(({ signature, alerts }) => [
      shortened(signature.replace(/ \[\d+:\d+\]$/, ""), LABEL_CHARACTERS),
      words.alerts(alerts),
    ]);
    const width = (1 + Math.log10(alerts) / 2).toFixed(1);
    statements.push(`${arrow} [label=${label(lines)}, color="${colour}", fontcolor="${colour}", penwidth=${width}]`);
  }
  return `digraph attacks {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}
