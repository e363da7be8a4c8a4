import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunConfiguration } from "@howdah/protocol/run-configurations";
import type { RunSummary } from "@howdah/protocol/runs";
import { SLOW_MOTION_ARGUMENT } from "@howdah/protocol/slow-motion";
import { quote, split } from "shlex";

/** A cluster has no slow motion, so there the choice rests. */
export function runsInSlowMotion(configuration: RunConfiguration | undefined): boolean {
  return configuration?.slowMotion === true && configuration.location === BUILT_IN_LOCATION;
}

/** Throws if a quote is left open. */
export function argumentsOf(configuration: RunConfiguration): string[] {
  const settings = Object.entries(configuration.settings).map(([name, value]) => `-D${name}=${value}`);
  // First, so that a setting can choose another length.
  const slowMotion = runsInSlowMotion(configuration) ? [SLOW_MOTION_ARGUMENT] : [];
  return [...slowMotion, ...settings, ...split(configuration.arguments)];
}

export function joinWords(words: readonly string[]): string {
  // `quote` alone would also put Chinese names and globs in quotes.
  return words.map((word) => (/^[^\s"'\\]+$/.test(word) ? word : quote(word))).join(" ");
}

export function commandLine({ entry, args }: Pick<RunSummary, "entry" | "args">): string {
  return joinWords([entry, ...args]);
}

export function settingsText(settings: RunConfiguration["settings"]): string {
  return Object.entries(settings)
    .map((setting) => setting.join("="))
    .join("\n");
}

/** One `name=value` to a line, with or without `-D` before it. */
export function parseSettings(text: string): { settings: RunConfiguration["settings"]; badLine?: string } {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const matches = lines.map((line) => /^\s*(?:-D\s*)?([^\s=]+)\s*=(.*)$/.exec(line));
  return {
    settings: Object.fromEntries(
      matches.flatMap((match) => (match ? [[match[1], match[2]!.replace(/^ +| +$/g, "")]] : [])),
    ),
    badLine: lines[matches.indexOf(null)],
  };
}
