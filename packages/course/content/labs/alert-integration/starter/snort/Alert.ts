// Snort's two formats. The full one has several lines to an alert, and an empty line after it:
//
//   [**] [1:1000001:2] SCAN ping sweep [**]
//   [Classification: Network scan] [Priority: 3]
//   05/14-08:00:01.250000 203.0.113.9 -> 10.0.1.4
//   ICMP TTL:52 TOS:0x0 ID:1 IpLen:20 DgmLen:28
//
// The one-line ("fast") format has the same fields, with the time first and the protocol in braces.
import { Row } from "../Row";
import { parseEndpoint } from "./Endpoint";

/** Below any priority that a rule is likely to have. */
export const NO_PRIORITY = 99;

const TIME = /^\d\d\/\d\d(?:\/\d\d(?:\d\d)?)?-\d\d:\d\d:\d\d(?:\.\d+)?/;
const RULE = /^\[(\d+:\d+):\d+\]\s*(?:<[^>]*> )?/;
const FAST_PACKET = /\{([^{}]+)\}\s+(\S+) -> (\S+)$/;
const FULL_PACKET = /\s(\S+) -> (\S+)\s+(\S+) TTL:/;

export function startsFullAlert(line: string): boolean {
  return line.startsWith("[**]");
}

/** An alert has one title and one time, so a second of either belongs to the next. */
export function continuesAlert(lines: string[], line: string): boolean {
  if (line === "" || line.includes("[**]")) return false;
  return !(TIME.test(line) && lines.some((earlier) => TIME.test(earlier)));
}

/** Times are compared as text, so a year of four digits goes to the front. */
function sortable(time: string): string {
  return time[10] === "-" ? `${time.slice(6, 10)}/${time.slice(0, 5)}${time.slice(10)}` : time;
}

/** A rule's revision is left out: it is still the same rule. */
function signatureOf(title: string): string {
  const rule = RULE.exec(title);
  const message = title.slice(rule?.[0].length).replace(/^"(.*)"$/, "$1").replace(/\s/g, " ");
  return rule ? `${message} [${rule[1]}]`.trim() : message || "No message";
}

/** The protocol, the source and the destination. */
function packetOf(details: string, isFull: boolean): string[] | undefined {
  if (!isFull) return FAST_PACKET.exec(details)?.slice(1);
  // An ICMP error goes on to quote the packet that caused it, so only the first match counts.
  const found = FULL_PACKET.exec(details);
  return found ? [found[3], found[1], found[2]] : undefined;
}

/** Undefined if the lines are no whole alert. */
export function parseAlert(lines: string[]): Row | undefined {
  const [first] = lines;
  const [open, close] = [first.indexOf("[**]"), first.lastIndexOf("[**]")];
  // Two alerts that ran together in one line have more marks than two.
  if (open < 0 || first.indexOf("[**]", open + 4) !== close) return undefined;
  const isFull = open === 0;
  const details = isFull ? lines.join(" ").slice(close) : first.slice(close);
  const time = TIME.exec(lines.find((line) => TIME.test(line)) ?? "")?.[0];
  const packet = packetOf(details, isFull);
  if (!time || !packet) return undefined;

  const protocol = packet[0].toLowerCase();
  const hasPorts = (protocol === "tcp" || protocol === "udp") && !details.includes("Frag Offset:");
  const source = parseEndpoint(packet[1], hasPorts);
  const destination = parseEndpoint(packet[2], hasPorts);
  if (!source || !destination) return undefined;
  const classification = /\[Classification: ([^\]]+)\]/.exec(details)?.[1];
  return {
    destinations: [destination.address],
    signature: signatureOf(first.slice(open + 4, close).trim()),
    sources: [source.address],
    destinationPorts: destination.ports,
    sourcePorts: source.ports,
    protocols: [protocol],
    times: [sortable(time)],
    rating: {
      priority: Number(/\[Priority: (\d+)\]/.exec(details)?.[1] ?? 0) || NO_PRIORITY,
      classifications: classification ? [classification.replace(/[,\t]/g, " ")] : [],
      alerts: 1,
    },
  };
}
