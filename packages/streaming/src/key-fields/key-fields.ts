import { encode } from "@howdah/filters/byte-text";
import { IllegalArgumentException } from "@howdah/hadoop/errors";

/** One `-k` of Unix's sort. Fields and characters count from 1, and a character is a byte. */
export interface KeyField {
  readonly firstField: number;
  readonly firstCharacter: number;
  /** 0 stands for the end of the key. */
  readonly lastField: number;
  /** 0 stands for the end of the field. */
  readonly lastCharacter: number;
  readonly isNumeric: boolean;
  readonly isReversed: boolean;
}

const POSITIONS = /^-k([1-9]\d*)(?:\.([1-9]\d*))?([nr]*)(?:,(\d+)(?:\.(\d+))?([nr]*))?$/;
const FOR_ALL_KEYS = /^-(n|r|nr)$/;

/** Throws where Hadoop would pass over a word in silence. */
export function parseKeyFields(options: string): KeyField[] {
  const words = options.replace(/-k\s+/g, "-k").match(/\S+/g) ?? [];
  const sharedOrder = words.filter((word) => FOR_ALL_KEYS.test(word)).join("");
  const keys = words.filter((word) => !FOR_ALL_KEYS.test(word));
  return (keys.length > 0 || words.length === 0 ? keys : ["-k1"]).map((word) => {
    const match = POSITIONS.exec(word);
    if (!match) {
      throw new IllegalArgumentException(
        `Invalid key-field option ${word}. Hadoop knows -n, -r, -nr and -k pos1[,pos2], where a pos is f[.c][nr].`,
      );
    }
    const [, firstField, firstCharacter = 1, firstOrder, lastField = 0, lastCharacter = 0, lastOrder = ""] =
      match;
    const order = firstOrder + lastOrder || sharedOrder;
    return {
      firstField: Number(firstField),
      firstCharacter: Number(firstCharacter),
      lastField: Number(lastField),
      lastCharacter: Number(lastCharacter),
      isNumeric: order.includes("n"),
      isReversed: order.includes("r"),
    };
  });
}

/** A string with one character for each byte of the text's UTF-8. */
export function byteText(text: string): string {
  return /[\u0080-\uffff]/.test(text) ? encode(text) : text;
}

/** Where the key's nth field ends, or -1 if it has fewer. */
function endOfField(key: string, separator: string, field: number): number {
  let end = -1;
  for (let count = 0; count < field; count++) {
    if (end === key.length) return -1;
    end = key.indexOf(separator, end + 1);
    if (end < 0) end = key.length;
  }
  return end;
}

/** The part of a key that `spec` names, or undefined if the key is too short. All are byte texts. */
export function partOf(key: string, separator: string, spec: KeyField): string | undefined {
  // Hadoop counts all but the first byte of a longer separator twice, and so must we, to place keys as it does.
  const drift = (field: number): number => (field - 1) * (separator.length - 1);
  const startOf = (field: number): number =>
    field === 1 ? 0 : (endOfField(key, separator, field - 1) + 1 || key.length + 1) + drift(field);
  const { firstField, lastField, lastCharacter } = spec;
  const start = startOf(firstField) + spec.firstCharacter - 1;
  if (start >= key.length) return undefined;
  const fieldEnd = lastField === 0 ? -1 : endOfField(key, separator, lastField);
  if (fieldEnd < 0) return key.slice(start);
  return key.slice(
    start,
    lastCharacter === 0 ? fieldEnd + drift(lastField) : startOf(lastField) + lastCharacter,
  );
}
