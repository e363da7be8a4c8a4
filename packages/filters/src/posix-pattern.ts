import { FilterError } from "./filter.ts";

export const WORD_CHARACTER = "[\\p{L}\\p{N}_]";

const CLASSES: Readonly<Record<string, string>> = {
  alnum: "\\p{L}\\p{Nd}",
  alpha: "\\p{L}",
  blank: "\\t\\p{Zs}",
  cntrl: "\\p{Cc}",
  digit: "0-9",
  graph: "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}",
  lower: "\\p{Ll}",
  print: "\\P{C}",
  punct: "\\p{P}\\p{S}",
  space: "\\s",
  upper: "\\p{Lu}",
  xdigit: "0-9A-Fa-f",
};

const WORD_START = `(?<!${WORD_CHARACTER})(?=${WORD_CHARACTER})`;
const WORD_END = `(?<=${WORD_CHARACTER})(?!${WORD_CHARACTER})`;
const ESCAPES: Readonly<Record<string, string>> = {
  "<": WORD_START,
  ">": WORD_END,
  b: `(?:${WORD_START}|${WORD_END})`,
  B: `(?!${WORD_START}|${WORD_END})`,
  w: WORD_CHARACTER,
  W: WORD_CHARACTER.replace("[", "[^"),
  s: "\\s",
  S: "\\S",
};

const TOKENS = {
  basic: /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\\{\d*,?\d*\\\}|\\.|./gsu,
  extended: /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\{\d*,?\d*\}|\\.|./gsu,
};

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** A POSIX regular expression, with GNU's escapes, as the source of a JavaScript one with the flags `su`. */
export function translatePattern(pattern: string, syntax: "basic" | "extended"): string {
  // A basic expression marks with a backslash the operators that an extended one leaves bare.
  const tokens = (pattern.match(TOKENS[syntax]) ?? []).map((token) => {
    if (syntax === "extended") return token;
    if (/^\\[(){|+?]/.test(token) && token !== "\\{") return token.replaceAll("\\", "");
    return /^[(){}|+?]$/.test(token) ? `\\${token}` : token;
  });
  const translate = (token: string, index: number): string => {
    const isFirst = index === 0 || "(|".includes(tokens[index - 1]!);
    const isLast = index === tokens.length - 1 || ")|".includes(tokens[index + 1]!);
    if (token === "[" || token === "\\") throw new FilterError("bad-pattern", pattern);
    if (token.startsWith("[")) return translateSet(token, pattern);
    if (/^\\[1-9]$/.test(token)) return `(?:${token})`;
    if (token.startsWith("\\")) return ESCAPES[token.slice(1)] ?? escapePattern(token.slice(1));
    if (token.startsWith("{,")) return token.replace("{", "{0");
    if (token === "*" && (isFirst || tokens[index - 1] === "^")) return syntax === "basic" ? "\\*" : "";
    const isMisplacedAnchor =
      syntax === "basic" && ((token === "^" && !isFirst) || (token === "$" && !isLast));
    return isMisplacedAnchor || /^[{}\]]$/.test(token) ? `\\${token}` : token;
  };
  return tokens.map(translate).join("");
}

function translateSet(set: string, pattern: string): string {
  const members = set.slice(1, -1).replace(/\[:(\w+):\]|[\\[\]]/g, (member, name: string | undefined) => {
    if (name === undefined) return `\\${member}`;
    if (!Object.hasOwn(CLASSES, name)) throw new FilterError("bad-pattern", pattern);
    return CLASSES[name]!;
  });
  return `[${members}]`;
}
