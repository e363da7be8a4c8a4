import { preview } from "@howdah/hadoop/writables/misfit";

const MAX_CHARS = 500;

/** A key or value for a failure's report. A string stands as itself: whoever shows it adds the quotes. */
export function recordText(part: unknown): string {
  return typeof part === "string" ? part.slice(0, MAX_CHARS) : preview(part);
}
