export interface Line {
  readonly before: string;
  /** From the cursor on. */
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: "", after: "" };

const ESCAPE = "\x1b";
export const KEYS = {
  enter: "\r",
  tab: "\t",
  up: `${ESCAPE}[A`,
  down: `${ESCAPE}[B`,
  interrupt: "\x03",
  endOfInput: "\x04",
  clear: "\x0c",
} as const;

const KEY_PATTERN = new RegExp(`${ESCAPE}(?:[[O][\\d;]*)?[^${ESCAPE}]?|\\p{Cc}|\\P{Cc}+`, "gu");
const segmenter = new Intl.Segmenter();

/** Splits what xterm reports into single control keys and runs of text. */
export function splitKeys(data: string): string[] {
  return data.match(KEY_PATTERN) ?? [];
}

/** How many code units a motion passes over. */
type Reach = (text: string) => number;

const firstCharacter: Reach = (text) => segmenter.segment(text).containing(0)?.segment.length ?? 0;
const lastCharacter: Reach = (text) =>
  segmenter.segment(text).containing(text.length - 1)?.segment.length ?? 0;
const firstWord: Reach = (text) => /^\s*\S*/.exec(text)![0].length;
const lastWord: Reach = (text) => text.length - text.trimEnd().lastIndexOf(" ") - 1;
const all: Reach = (text) => text.length;

type Change = (line: Line) => Line;

const eraseLeft =
  (reach: Reach): Change =>
  ({ before, after }) => ({ before: before.slice(0, before.length - reach(before)), after });
const eraseRight =
  (reach: Reach): Change =>
  ({ before, after }) => ({ before, after: after.slice(reach(after)) });
const cursorAt = ({ before, after }: Line, offset: number): Line => ({
  before: (before + after).slice(0, offset),
  after: (before + after).slice(offset),
});
const moveLeft =
  (reach: Reach): Change =>
  (line) =>
    cursorAt(line, line.before.length - reach(line.before));
const moveRight =
  (reach: Reach): Change =>
  (line) =>
    cursorAt(line, line.before.length + reach(line.after));

/** The arrows, Home, End and Delete, and readline's keys for the same. */
const BINDINGS: readonly (readonly [Change, ...keys: string[]])[] = [
  [moveLeft(lastCharacter), `${ESCAPE}[D`],
  [moveRight(firstCharacter), `${ESCAPE}[C`],
  [moveLeft(lastWord), `${ESCAPE}[1;5D`, `${ESCAPE}[1;3D`, `${ESCAPE}b`],
  [moveRight(firstWord), `${ESCAPE}[1;5C`, `${ESCAPE}[1;3C`, `${ESCAPE}f`],
  [moveLeft(all), `${ESCAPE}[H`, "\x01"],
  [moveRight(all), `${ESCAPE}[F`, "\x05"],
  [eraseLeft(lastCharacter), "\x7f"],
  [eraseLeft(lastWord), "\b", "\x17", `${ESCAPE}\x7f`],
  [eraseLeft(all), "\x15"],
  [eraseRight(firstCharacter), `${ESCAPE}[3~`, KEYS.endOfInput],
  [eraseRight(all), "\x0b"],
];

export function editLine(line: Line, key: string): Line {
  if (key === KEYS.tab || !/\p{Cc}/u.test(key)) return { before: line.before + key, after: line.after };
  return BINDINGS.find((binding) => binding.includes(key))?.[0](line) ?? line;
}
