import { encode, type Streams } from "./byte-text.ts";
import { FilterError, type FilterRequest } from "./filter.ts";

export const SORT_LIMITS = { megabytes: 64, lines: 1_000_000 } as const;

/** A place in a line, as in `-k 2.3`. Both count from 1; character 0 is the field's end. */
interface Position {
  readonly field: number;
  readonly character: number;
  readonly skipsBlanks: boolean;
}

interface Key {
  readonly start: Position;
  readonly end: Position | undefined;
  readonly flags: string;
}

/** Compares two lines by their numbers. */
type Comparison = (left: number, right: number) => number;

/** `sort` as in the C locale, which is also the order of Hadoop's Text. */
export function sort({ options, inputs }: FilterRequest, streams: Streams): number {
  const separator = options.t && encode(options.t.at(-1)!);
  if (separator !== undefined && separator.length !== 1)
    throw new FilterError("bad-value", options.t!.at(-1));
  const flags = [..."bfgnr"].filter((flag) => options[flag]).join("");
  const keys = (options.k ?? ["1"]).map((text) => parseKey(text, flags));
  const lines = readLines(inputs.length, streams);

  const comparisons = keys.map((key) => comparisonBy(key, lines, separator));
  const compareKeys: Comparison = (left, right) => {
    for (const compare of comparisons) {
      const order = compare(left, right);
      if (order !== 0) return order;
    }
    return 0;
  };
  const tieDirection = options.s || options.u ? 0 : options.r ? -1 : 1;
  const order = [...lines.keys()].sort(
    (left, right) => compareKeys(left, right) || tieDirection * compareValues(lines[left]!, lines[right]!),
  );
  order.forEach((line, rank) => {
    if (!options.u || rank === 0 || compareKeys(order[rank - 1]!, line) !== 0)
      streams.write(`${lines[line]}\n`);
  });
  return 0;
}

function readLines(inputCount: number, streams: Streams): string[] {
  const lines: string[] = [];
  let bytes = 0;
  for (let input = 0; input < inputCount; input++) {
    for (const line of streams.lines(input)) {
      bytes += line.length;
      if (lines.push(line) > SORT_LIMITS.lines || bytes > SORT_LIMITS.megabytes * 2 ** 20)
        throw new FilterError("too-large");
    }
  }
  return lines;
}

function parseKey(text: string, usualFlags: string): Key {
  const match = /^(0*[1-9]\d*)(?:\.(0*[1-9]\d*))?([bfgnr]*)(?:,(0*[1-9]\d*)(?:\.(\d+))?([bfgnr]*))?$/.exec(
    text,
  );
  if (!match) throw new FilterError("bad-value", text);
  const [, startField, startCharacter = "1", startFlags = "", endField, endCharacter = "0", endFlags = ""] =
    match;
  const ownFlags = startFlags + endFlags;
  const position = (field: string, character: string, flags: string): Position => ({
    field: Number(field),
    character: Number(character),
    skipsBlanks: (ownFlags ? flags : usualFlags).includes("b"),
  });
  return {
    start: position(startField!, startCharacter, startFlags),
    end: endField === undefined ? undefined : position(endField, endCharacter, endFlags),
    flags: ownFlags || usualFlags,
  };
}

function comparisonBy(
  { start, end, flags }: Key,
  lines: readonly string[],
  separator: string | undefined,
): Comparison {
  const keyOf = (line: string): string =>
    line.slice(
      offsetOf(line, start, separator) - 1,
      end && (end.character === 0 ? endOfField(line, end.field, separator) : offsetOf(line, end, separator)),
    );
  const direction = flags.includes("r") ? -1 : 1;
  if (flags.includes("n")) {
    const numbers = lines.map((line) => Number(numberIn(keyOf(line))));
    return (left, right) => {
      const order = compareValues(numbers[left]!, numbers[right]!);
      if (order !== 0 || Number.isSafeInteger(numbers[left])) return direction * order;
      return direction * compareExactly(numberIn(keyOf(lines[left]!)), numberIn(keyOf(lines[right]!)));
    };
  }
  const values = lines.map((line) => {
    const key = keyOf(line);
    // What is not a number comes first.
    if (flags.includes("g")) return Number.isNaN(Number.parseFloat(key)) ? -Infinity : Number.parseFloat(key);
    return flags.includes("f") ? key.replace(/[a-z]+/g, (letters) => letters.toUpperCase()) : key;
  });
  return (left, right) => direction * compareValues(values[left]!, values[right]!);
}

function compareValues<T>(left: T, right: T): number {
  return left < right ? -1 : Number(left > right);
}

function numberIn(key: string): string {
  return /^[ \t]*(-?(?:\d+\.?\d*|\.\d+))/.exec(key)?.[1] ?? "0";
}

/** For numbers with more digits than a double holds, such as a LongWritable's. */
function compareExactly(left: string, right: string): number {
  const scale = Math.max(left.length, right.length);
  const scaled = (text: string): bigint => {
    const [whole, fraction = ""] = text.split(".");
    return BigInt(whole + fraction.padEnd(scale, "0"));
  };
  return left === right ? 0 : compareValues(scaled(left), scaled(right));
}

function skipWhile(line: string, start: number, isBlank: boolean): number {
  let offset = start;
  while (offset < line.length && (line[offset] === " " || line[offset] === "\t") === isBlank) offset++;
  return offset;
}

/** Without a separator, a field is a run of other characters with the blanks before it. */
function endOfField(line: string, field: number, separator: string | undefined): number {
  let offset = 0;
  for (let count = 0; count < field && offset < line.length; count++) {
    if (separator === undefined) offset = skipWhile(line, skipWhile(line, offset, true), false);
    else offset = line.indexOf(separator, count === 0 ? 0 : offset + 1);
    if (offset < 0) return line.length;
  }
  return offset;
}

/** The offset just past the position's character. */
function offsetOf(
  line: string,
  { field, character, skipsBlanks }: Position,
  separator: string | undefined,
): number {
  const fieldStart = endOfField(line, field - 1, separator) + (separator !== undefined && field > 1 ? 1 : 0);
  return (skipsBlanks ? skipWhile(line, fieldStart, true) : fieldStart) + character;
}
