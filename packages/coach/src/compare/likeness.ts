/** How far the numbers in two lines may be apart. */
export interface Rounding {
  readonly relative: number;
  /** A sum that cancels out leaves noise which is large beside its own size. */
  readonly absolute: number;
  /** Whether printed decimals may differ by one in the last place, as when noise tips a tie in `toFixed`. */
  readonly allowsLastDigit?: boolean;
}

export const DOUBLE_ROUNDING: Rounding = { relative: 1e-9, absolute: 1e-7 };
/** For values that have passed through a FloatWritable. */
export const FLOAT_ROUNDING: Rounding = { relative: 1e-5, absolute: 1e-3 };

/** Not a part of a name, a version or an address. In a split, every second piece is a number. */
const NUMBER = /(?<![\w.])(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)(?!\.?\d)/;
const PUNCTUATION = /[^\p{L}\p{N}]/gu;
const MOST_SEPARATORS = 12;
/** What sets a list apart from a count or a label. Not a point or a sign, which are parts of a number. */
const FIELD_MARK = /[\s:=;|()[\]{}：；（）「」。]/;
const MOST_EDGES = 3;
/** Not a colon, a point, a dash or a slash, which join the parts of one item. */
const LIST_MARK = /[\s,;|&、，；]/g;
/** As in `(f1,2),(f2,3)`, where the other commas are inside the items. */
const BETWEEN_BRACKETS = /[)\]}][ ,;|]{0,3}[([{]/;

/** Gives the texts that may stand between a list's items. */
export type SeparatorsOf = (list: string) => string[];

/** For advice, which would sooner blame the order than the values. */
export function anyPunctuation(list: string): string[] {
  return (
    [...new Set(list.match(PUNCTUATION))]
      .slice(0, MOST_SEPARATORS)
      // The point of 1.25 separates nothing.
      .filter((mark) => !(mark === "." && /\d\.\d/.test(list)))
  );
}

/** For marking, where the parts of an item must keep their order. */
export function listMarks(list: string): string[] {
  const bracketed = BETWEEN_BRACKETS.exec(list);
  if (bracketed) return [bracketed[0]];
  // In `f1: 2, f2: 3` the spaces alone separate nothing.
  const isSpaced = /[,;|] /.test(list);
  return [...new Set(list.match(LIST_MARK))].filter((mark) => !(mark === " " && isSpaced));
}

/** Whether rounding can have touched the line at all. */
export function hasInexactNumber(line: string): boolean {
  return /\d\.\d|\d[eE][-+]?\d|\d{16}/.test(line);
}

export function differsByRounding(left: string, right: string, rounding: Rounding): boolean {
  const [leftPieces, rightPieces] = [left.split(NUMBER), right.split(NUMBER)];
  return (
    leftPieces.length === rightPieces.length &&
    leftPieces.every((piece, index) => {
      const other = rightPieces[index]!;
      return piece === other || (index % 2 === 1 && areClose(piece, other, rounding));
    })
  );
}

function areClose(left: string, right: string, { relative, absolute, allowsLastDigit }: Rounding): boolean {
  // 007 is an id, and rounding never adds or drops such zeros.
  if (/^-?0\d/.test(left) || /^-?0\d/.test(right)) return false;
  const [a, b] = [Number(left), Number(right)];
  const size = Math.max(Math.abs(a), Math.abs(b));
  if (!/[.eE]/.test(left + right) && size <= Number.MAX_SAFE_INTEGER) return a === b;
  const places = Math.max(...[left, right].map((text) => /\.(\d+)$/.exec(text)?.[1]?.length ?? 0));
  const lastDigit = allowsLastDigit && places > 0 ? 10 ** -places : 0;
  return Math.abs(a - b) <= relative * size + absolute + lastDigit;
}

/**
 * A form that lines which differ by rounding nearly always share. Decimal fractions often lie just
 * where a digit tips over, so the numbers are first scaled by an irrational `factor`.
 */
export function coarseForm(line: string, factor: number, { absolute }: Rounding): string {
  const coarse = (value: number): string =>
    Math.abs(value) <= absolute ? "0" : (value * factor).toPrecision(4);
  return line
    .split(NUMBER)
    .map((piece, index) => (index % 2 === 1 ? coarse(Number(piece)) : piece))
    .join("#");
}

export function withoutNumbers(line: string): string {
  return line
    .split(NUMBER)
    .filter((_, index) => index % 2 === 0)
    .join("#");
}

/** A form that lines with the same characters share, in whatever order. */
export function anagramForm(line: string): string {
  let sum = 0;
  for (let index = 0; index < line.length; index++) {
    const mixed = Math.imul(line.charCodeAt(index) + 1, 0x9e3779b1);
    sum = (sum + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return `${line.length}:${sum}`;
}

/** Whether the texts hold one list in two orders, perhaps between fields that they share. */
export function differsByOrder(
  left: string,
  right: string,
  separatorsOf: SeparatorsOf,
  rounding?: Rounding,
): boolean {
  const heads = sharedEdges(left, right, (count) => count);
  const tails = sharedEdges(left, right, (count) => -1 - count);
  return tails.some((tail) =>
    heads.some((head) => {
      const listOf = (text: string): string => text.slice(head, text.length - tail);
      return haveSameItems(listOf(left), listOf(right), separatorsOf, rounding);
    }),
  );
}

/** How many characters at one end may stand outside the list: none, or shared ones up to a field's mark. */
function sharedEdges(left: string, right: string, indexOf: (count: number) => number): number[] {
  const edges: number[] = [];
  for (let count = 0; count < left.length; count++) {
    const character = left.at(indexOf(count))!;
    if (character !== right.at(indexOf(count))) break;
    if (FIELD_MARK.test(character)) edges.push(count + 1);
  }
  // The first items may be alike too, so the list can begin at either end of what is shared.
  return [...new Set([0, ...edges.slice(0, MOST_EDGES), ...edges.slice(-MOST_EDGES)])];
}

/** Whether some separator cuts both texts into the same items, or with `rounding` nearly the same. */
function haveSameItems(
  left: string,
  right: string,
  separatorsOf: SeparatorsOf,
  rounding: Rounding | undefined,
): boolean {
  const itemsOf = (text: string, separator: string): string =>
    text
      .split(separator)
      .map(withoutWrapping)
      .sort(rounding && byTextAndNumbers)
      .join("\n");
  const areAlike = (a: string, b: string): boolean =>
    rounding ? differsByRounding(a, b, rounding) : a === b;
  return separatorsOf(left).some((separator) =>
    areAlike(itemsOf(left, separator), itemsOf(right, separator)),
  );
}

/** An order that rounding leaves as it is: as text, 9.9999999 and 10 would lie far apart. */
function byTextAndNumbers(left: string, right: string): number {
  const [leftText, rightText] = [withoutNumbers(left), withoutNumbers(right)];
  if (leftText !== rightText) return leftText < rightText ? -1 : 1;
  const others = right.split(NUMBER);
  const gaps = left.split(NUMBER).map((piece, index) => index % 2 && Number(piece) - Number(others[index]));
  return gaps.find(Boolean) ?? 0;
}

/** The first and the last item of a list carry its brackets, and the others the spaces of its separator. */
function withoutWrapping(item: string): string {
  const isWrapping = (character: string | undefined): boolean => /^[\s[\](){}"',;|&]$/.test(character ?? "");
  let [start, end] = [0, item.length];
  while (start < end && isWrapping(item[start])) start++;
  while (start < end && isWrapping(item[end - 1])) end--;
  return item.slice(start, end);
}
