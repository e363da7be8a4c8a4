import { language } from "./language.ts";

const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
const percents = new Intl.NumberFormat(language, { style: "percent" });
const times = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });
const dateTimes = new Intl.DateTimeFormat(language, {
  dateStyle: "medium",
  timeStyle: "short",
  hourCycle: "h23",
});
const BYTE_UNITS = ["B", "KB", "MB", "GB", "TB"];

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** `fraction` goes from 0 to 1. */
export function formatPercent(fraction: number): string {
  return percents.format(fraction);
}

/** In steps of 1,024, as Hadoop counts. */
export function formatBytes(bytes: number): string {
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return `${formatNumber(bytes / 1024 ** step)} ${BYTE_UNITS[step]}`;
}

function inUnit(value: number, unit: string): string {
  return value.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return inUnit(Math.round(ms), "millisecond");
  if (ms < 60_000) return inUnit(ms / 1000, "second");
  const seconds = Math.round(ms / 1000);
  return `${inUnit(Math.floor(seconds / 60), "minute")} ${inUnit(seconds % 60, "second")}`;
}

/** The time of day for today, else the date too. */
export function formatTime(epochMs: number): string {
  const isToday = new Date(epochMs).toDateString() === new Date().toDateString();
  return (isToday ? times : dateTimes).format(epochMs);
}

/** As a class's clock shows it, wherever the reader is. */
export function formatInZone(epochMs: number, timeZone: string): string {
  const style = { dateStyle: "medium", timeStyle: "short", hourCycle: "h23", timeZone } as const;
  return new Date(epochMs).toLocaleString(language, style);
}

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The zone is named only for someone whose own clock would show another time. */
export function classTime(epochMs: number, timeZone: string): string {
  const text = formatInZone(epochMs, timeZone);
  const isOwnClock = text === formatInZone(epochMs, ownTimeZone());
  return isOwnClock ? text : `${text} (${timeZone})`;
}

/** Reads the full-width digits of a Chinese input method too. Empty is null. */
export function numberIn(text: string): number | null {
  return text.trim() === "" ? null : Number(text.normalize("NFKC"));
}
