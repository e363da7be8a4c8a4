import { type Random, seededRandom } from "./random.ts";

// A made-up day on a network: scans, a flood, an intruder who moves from host to host, and noise.
// Addresses are from the ranges kept for private use, documentation and benchmarks.

interface Rule {
  message: string;
  priority: number;
  protocol: "TCP" | "UDP" | "ICMP";
  classification?: string;
  port?: number;
}

interface Activity extends Rule {
  /** Its share of the alerts. */
  weight: number;
  /** The part of the day, from 0 to 1, in which it goes on. */
  during: [number, number];
  /** The source and the destination. `size` grows with the log. */
  ends(random: Random, size: number): [string, string];
}

const SCANNER = "203.0.113.9";
const INTRUDER = "198.51.100.23";
const WEB = "10.0.0.80";
const OFFICE = "10.0.1.4";
const DATABASE = "10.0.2.15";
const DAY_MICROSECONDS = 12 * 3600e6;

const numbered = (prefix: string, index: number): string => `${prefix}.${index >> 8}.${index & 255}`;
const desktop = (random: Random, size: number): string => numbered("10.1", 1 + random.below(size));
const stranger = (random: Random, size: number): string => numbered("198.18", 1 + random.below(size * 4));
const tcp = (message: string, priority: number, classification: string, port: number): Rule => ({
  message,
  priority,
  classification,
  port,
  protocol: "TCP",
});

const ACTIVITIES: Activity[] = [
  {
    message: "SCAN ping sweep",
    priority: 3,
    protocol: "ICMP",
    weight: 30,
    during: [0, 0.2],
    ends: (random, size) => [SCANNER, desktop(random, size)],
  },
  {
    ...tcp("SCAN SSH login guessing", 2, "Attempted login", 22),
    weight: 15,
    during: [0, 0.3],
    ends: (random) => [SCANNER, `10.0.1.${2 + random.below(4)}`],
  },
  {
    ...tcp("WEB upload of a command shell", 1, "Web attack", 443),
    weight: 4,
    during: [0.25, 0.45],
    ends: () => [INTRUDER, WEB],
  },
  {
    ...tcp("EXPLOIT file sharing overflow", 1, "Attempt to gain control", 445),
    weight: 4,
    during: [0.45, 0.65],
    ends: () => [WEB, OFFICE],
  },
  {
    ...tcp("SQL dump of the users table", 1, "Data theft", 5432),
    weight: 4,
    during: [0.65, 1],
    ends: () => [OFFICE, DATABASE],
  },
  {
    ...tcp("DOS SYN flood", 2, "Denial of service", 80),
    weight: 60,
    during: [0.7, 0.95],
    ends: (random, size) => [stranger(random, size), WEB],
  },
  {
    message: "DNS query for the whole zone",
    priority: 2,
    classification: "Information leak",
    protocol: "UDP",
    port: 53,
    weight: 2,
    during: [0, 1],
    ends: (random) => [`2001:db8:bad::${1 + random.below(2)}`, "2001:db8::53"],
  },
  {
    ...tcp("POLICY password sent in the clear", 3, "Policy violation", 21),
    weight: 2,
    during: [0, 1],
    ends: (random, size) => [desktop(random, size / 3), `192.0.2.${1 + random.below(Math.min(size, 254))}`],
  },
];

const FIRST_RULE_NUMBER = 1_000_001;

function timeAt(fraction: number): string {
  const microseconds = Math.floor(fraction * DAY_MICROSECONDS);
  const clock = new Date(8 * 3600e3 + microseconds / 1000).toISOString().slice(11, 19);
  return `05/14-${clock}.${String(microseconds % 1e6).padStart(6, "0")}`;
}

/** Each alert of the day, in both of Snort's formats. */
export function* snortAlerts(seed: string, count: number): Generator<{ full: string; fast: string }> {
  const random = seededRandom(seed);
  const size = Math.min(Math.ceil(Math.sqrt(count)), 16_000);
  for (let index = 0; index < count; index++) {
    const fraction = (index + random.below(1000) / 1000) / count;
    const active = ACTIVITIES.filter(({ during: [from, to] }) => from <= fraction && fraction < to);
    let draw = random.below(active.reduce((sum, { weight }) => sum + weight, 0));
    const activity = active.find(({ weight }) => {
      draw -= weight;
      return draw < 0;
    })!;
    const { message, priority, classification, protocol, port } = activity;
    const [source, destination] = activity.ends(random, size);
    const title = `[**] [1:${FIRST_RULE_NUMBER + ACTIVITIES.indexOf(activity)}:1] ${message} [**]`;
    const rating = `${classification ? `[Classification: ${classification}] ` : ""}[Priority: ${priority}]`;
    const ends = port
      ? `${source}:${40_000 + random.below(size * 4)} -> ${destination}:${port}`
      : `${source} -> ${destination}`;
    const time = timeAt(fraction);
    const header = `${protocol} TTL:52 TOS:0x0 ID:${index % 65_536} IpLen:20 DgmLen:60`;
    yield {
      full: `${title}\n${rating}\n${time} ${ends}\n${header}\n\n`,
      fast: `${time}  ${title} ${rating} {${protocol}} ${ends}\n`,
    };
  }
}

/** Two sensors share a day's alerts. One of them was restarted in the middle of a line. */
function sensors(folder: string, count: number): Record<string, string> {
  const alerts = [...snortAlerts(folder, count)];
  const fast = alerts.filter((_, index) => index % 2 === 1).map((alert) => alert.fast);
  fast[40] = `${fast[40]!.slice(0, 60)}\n`;
  return {
    [`${folder}/full.log`]: alerts.map(({ full }, index) => (index % 2 === 0 ? full : "")).join(""),
    [`${folder}/fast.log`]: fast.join(""),
  };
}

export const snortData: Record<string, string> = {
  ...sensors("alert-integration/visible/logs", 200),
  ...sensors("alert-integration/hidden/another-day", 300),
};
