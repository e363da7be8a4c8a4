import type { HdfsEntry } from "@howdah/protocol/files";

/** As `hadoop fs -ls` shows it: `drwxr-xr-x`. */
export function permissionText({ isDirectory, permission }: HdfsEntry): string {
  const letters = [..."rwxrwxrwx"].map((letter, index) => (permission & (0o400 >> index) ? letter : "-"));
  if (permission & 0o1000) letters[8] = permission & 1 ? "t" : "T";
  return (isDirectory ? "d" : "-") + letters.join("");
}
