// One end of a packet, as Snort prints it: an address, and a port after a colon if there is one.

export interface Endpoint {
  address: string;
  /** Empty, or one port. */
  ports: string[];
}

const IPV4 = /^(\d{1,3}(?:\.\d{1,3}){3})(?::(\d{1,5}))?$/;
const BRACKETED = /^\[(.+)\](?::(\d{1,5}))?$/;

/** The short spelling, so that a host has one name in every log. Undefined if it is no IPv6 address. */
function shortIpv6(text: string): string | undefined {
  if (/^::(ffff:)?\d{1,3}(\.\d{1,3}){3}$/i.test(text)) return text.toLowerCase();
  const halves = text.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - halves.flat().length;
  if (halves.length > 2 || (halves.length === 2 ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...halves[0], ...Array<string>(missing).fill("0"), ...(halves[1] ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
  const whole = `:${groups.map((group) => Number.parseInt(group, 16).toString(16)).join(":")}:`;
  const [longestZeros] = (whole.match(/(:0){2,}:/g) ?? []).sort((a, b) => b.length - a.length);
  return (longestZeros ? whole.replace(longestZeros, "::") : whole).replace(/^:(?!:)|(?<!:):$/g, "");
}

function endpoint(address: string | undefined, port?: string): Endpoint | undefined {
  return address === undefined ? undefined : { address, ports: port ? [port] : [] };
}

/** `2001:db8::1:80` can be read in two ways, so the caller says whether the protocol has ports. */
export function parseEndpoint(text: string, hasPorts: boolean): Endpoint | undefined {
  const ipv4 = IPV4.exec(text);
  if (ipv4) return endpoint(ipv4[1], ipv4[2]);
  const bracketed = BRACKETED.exec(text);
  if (bracketed) return endpoint(shortIpv6(bracketed[1]), bracketed[2]);
  const split = /^(.+):(\d{1,5})$/.exec(text);
  const withPort = split ? endpoint(shortIpv6(split[1]), split[2]) : undefined;
  const withoutPort = endpoint(shortIpv6(text));
  return hasPorts ? (withPort ?? withoutPort) : (withoutPort ?? withPort);
}
