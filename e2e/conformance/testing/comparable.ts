import { gunzipSync } from "node:zlib";
import type { Case, JobCounters } from "../case.ts";

/** Output files as text with one character for each byte, less only what the case says may vary. */
export function comparableFiles(spec: Case, files: Record<string, Buffer>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, bytes.length > 0 ? comparable(spec, bytes) : ""]),
  );
}

function comparable(spec: Case, bytes: Buffer): string {
  const text = (spec.compare === "gunzip" ? gunzipSync(bytes) : bytes).toString("latin1");
  if (spec.compare === "sequenceFile") return text.replaceAll(syncMarker(text), "<sync>");
  return text.replace(/^([^\t\n]*)\t([^\n]*)/gm, (_, key: string, value: string) => {
    if (spec.anyValueOf?.[key]?.includes(value)) return `${key}\t<any listed value>`;
    const separator = spec.unorderedValues;
    return `${key}\t${separator ? value.split(separator).sort().join(separator) : value}`;
  });
}

/** The header is "SEQ", a version, two class names, two flags, a count of no metadata, and the marker. */
function syncMarker(file: string): string {
  const afterName = (start: number): number => start + 1 + file.charCodeAt(start);
  const start = afterName(afterName(4)) + 2 + 4;
  return file.slice(start, start + 16);
}

export function withoutZeros(counters: JobCounters): Record<string, unknown> {
  const { splits, user, ...records } = counters;
  const named = Object.entries(user).flatMap(([group, values]) =>
    Object.entries(values).map(([name, value]) => [`${group}: ${name}`, value]),
  );
  return {
    splits,
    ...Object.fromEntries([...Object.entries(records), ...named].filter(([, value]) => value !== 0)),
  };
}

/** Hadoop's message, less the exception's class and Java's package names. */
export function plainMessage(javaError: string): string {
  return javaError
    .trim()
    .replace(/^[\w.]+: /, "")
    .replaceAll(/org\.apache\.hadoop\.(?:[a-z]+\.)*/g, "");
}
