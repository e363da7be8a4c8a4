// File names as people's computers save them. A zip, a dropped folder and a folder on the disk are read alike.

const CLUTTER = /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/i;
const TOOL_FOLDER = /(^|\/)(\.git|node_modules|__pycache__|\.venv)(\/|$)/;

/** What macOS and Windows add to a folder of their own accord. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** The same, and what programmers' tools keep in a project or a lab. */
export function isClutterAmongCode(path: string): boolean {
  return isClutter(path) || TOOL_FOLDER.test(path);
}

/** With accents as a keyboard types them: macOS may store é as e and a mark. */
export function composed(path: string): string {
  // Chinese characters are left out of NFC, which would swap some of them for look-alikes.
  return path.replace(/[^\p{Script=Han}]+/gu, (text) => text.normalize("NFC"));
}
