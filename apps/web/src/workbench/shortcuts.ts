const isMac = /Mac|iPad/.test(navigator.userAgent);
const MAC_SIGNS: Record<string, string> = { Mod: "⌘", Shift: "⇧", Alt: "⌥", Enter: "↩" };

export function shortcutLabel(shortcut: string): string {
  const keys = shortcut.split("+");
  return isMac ? keys.map((key) => MAC_SIGNS[key] ?? key).join("") : shortcut.replace("Mod", "Ctrl");
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const keys = shortcut.split("+");
  // With Alt on a Mac, or under Zhuyin, a letter key reports another character: go by its place then.
  const key =
    /^[\x20-\x7e]+$/.test(event.key) && event.key !== "Process"
      ? event.key
      : event.code.replace(/^(Key|Digit)/, "");
  return (
    key.toLowerCase() === keys.at(-1)!.toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === keys.includes("Mod") &&
    event.shiftKey === keys.includes("Shift") &&
    event.altKey === keys.includes("Alt")
  );
}
