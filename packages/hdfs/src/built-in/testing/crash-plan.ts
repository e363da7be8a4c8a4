export const KILL_POINTS = [
  "during an upload",
  "during a large copy",
  "before a commit",
  "inside a commit",
  "just after a commit",
] as const;

export function outputOf(version: string) {
  return { large: version.repeat(50_000), small: version };
}
