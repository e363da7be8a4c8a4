import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Entry, getFileNameLowLevel } from "yauzl";

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** What macOS and Windows add to a folder of their own accord. */
const CLUTTER = /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/;

function statesItsEncoding({ generalPurposeBitFlag, extraFields }: Entry): boolean {
  return (generalPurposeBitFlag & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}

/** The format says code page 437, but macOS writes UTF-8 and Windows in Taiwan Big5, and neither says so. */
function unstatedEncoding(entries: readonly Entry[]): "utf8" | "big5" | "cp437" {
  const names = entries.filter((entry) => !statesItsEncoding(entry)).map((entry) => entry.fileNameRaw);
  if (names.every((name) => isUtf8(name))) return "utf8";
  return names.some((name) => iconv.decode(name, "big5").includes("\ufffd")) ? "cp437" : "big5";
}

/** Gives the way to read the names of one zip's entries: with `/` between folders, and accents composed. */
export function nameReader(entries: readonly Entry[]): (entry: Entry) => string {
  const encoding = unstatedEncoding(entries);
  return (entry) => {
    const name = statesItsEncoding(entry)
      ? getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, true)
      : iconv.decode(entry.fileNameRaw, encoding);
    // Only after decoding: the second byte of 許, 功 and 蓋 in Big5 is that of a backslash.
    // Chinese characters are left out of NFC, which would swap some of them for look-alikes.
    return name.replaceAll("\\", "/").replace(/[^\p{Script=Han}]+/gu, (text) => text.normalize("NFC"));
  };
}

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}
