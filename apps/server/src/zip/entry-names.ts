import { isAscii, isUtf8 } from "node:buffer";
import { composed } from "@howdah/protocol/saved-names";
import { NameEncoding } from "@howdah/protocol/zips";
import iconv from "iconv-lite";
import { type Entry, getFileNameLowLevel } from "yauzl";
import { ApiError } from "../http/api-error.ts";

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** Unix and macOS, by the format's numbers. Their names are UTF-8, which their zips need not say. */
const UTF8_SYSTEMS = [3, 19];
const SAMPLE_NAMES = 200;
const SHOWN_CHARACTERS = 30;

function statesItsEncoding({ generalPurposeBitFlag, extraFields }: Entry): boolean {
  return (generalPurposeBitFlag & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}

/** Windows writes names in its language's code page, and the same bytes make sense in several. */
function isAmbiguous(entry: Entry): boolean {
  const { fileNameRaw, versionMadeBy } = entry;
  if (statesItsEncoding(entry) || isAscii(fileNameRaw)) return false;
  return !(UTF8_SYSTEMS.includes(versionMadeBy >> 8) && isUtf8(fileNameRaw));
}

function decoded(entry: Entry, encoding: NameEncoding): string {
  const name = statesItsEncoding(entry)
    ? getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, true)
    : iconv.decode(entry.fileNameRaw, encoding);
  // Only after decoding: the second byte of 許, 功 and 蓋 in Big5 is that of a backslash.
  return composed(name.replaceAll("\\", "/"));
}

function encodingNeeded(entries: readonly Entry[]): ApiError {
  const readings = NameEncoding.options.flatMap((encoding) => {
    const paths = entries.slice(0, SAMPLE_NAMES).map((entry) => decoded(entry, encoding));
    const names = new Set(paths.flatMap((path) => path.split("/")).filter((name) => /\P{ASCII}/u.test(name)));
    const text = [...names].join(", ");
    return text.includes("\ufffd") ? [] : [[encoding, [...text].slice(0, SHOWN_CHARACTERS).join("")]];
  });
  const choices = readings.map(([encoding, text]) => `${encoding} (${text})`).join(", ");
  const message = `The zip does not say how its names are encoded. Send it again with one of these as nameEncoding: ${choices}.`;
  return new ApiError(400, "zip-encoding", message, Object.fromEntries(readings));
}

/** Gives the way to read the names of one zip's entries: with `/` between folders, and accents composed. */
export function nameReader(entries: readonly Entry[], encoding?: NameEncoding): (entry: Entry) => string {
  const ambiguous = entries.filter(isAmbiguous);
  if (!encoding && ambiguous.length > 0) throw encodingNeeded(ambiguous);
  return (entry) => {
    const name = decoded(entry, encoding ?? "utf-8");
    if (name.includes("\ufffd") && isAmbiguous(entry)) throw encodingNeeded([entry]);
    return name;
  };
}
