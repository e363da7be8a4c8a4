export const STICKY_BIT = 0o1000;

/** Mode bits as in `rwxr-xr-x`. */
export function permissionText(permission: number): string {
  const letters = [..."rwxrwxrwx"].map((letter, index) => (permission & (0o400 >> index) ? letter : "-"));
  if (permission & STICKY_BIT) letters[8] = permission & 1 ? "t" : "T";
  return letters.join("");
}
