export interface Query {
  pattern: string;
  matchesCase: boolean;
  isRegularExpression: boolean;
}

export interface Match {
  path: string;
  /** Counts from 1, as does `column`. */
  line: number;
  column: number;
  /** The match, and some of its line on either side. */
  excerpt: [before: string, matched: string, after: string];
}

export const MOST_MATCHES = 2000;
const CHARACTERS_BEFORE = 40;
const CHARACTERS_AFTER = 200;

/** Undefined if the pattern is not a valid regular expression. */
export function toRegExp({ pattern, matchesCase, isRegularExpression }: Query): RegExp | undefined {
  const source = isRegularExpression ? pattern : pattern.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  try {
    return new RegExp(source, matchesCase ? "g" : "gi");
  } catch {
    return undefined;
  }
}

/** Line by line, up to `MOST_MATCHES`. Matches of nothing are left out. */
export function findMatches(expression: RegExp, texts: [path: string, text: string][]): Match[] {
  const matches: Match[] = [];
  for (const [path, text] of texts) {
    // The editor does not count a byte order mark as a column.
    const lines = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
    for (const [lineIndex, line] of lines.entries()) {
      for (const { 0: matched, index } of line.matchAll(expression)) {
        if (matched === "") continue;
        const before = line.slice(Math.max(0, index - CHARACTERS_BEFORE), index).trimStart();
        const rest = line.slice(index, index + CHARACTERS_AFTER);
        const excerpt: Match["excerpt"] = [before, rest.slice(0, matched.length), rest.slice(matched.length)];
        if (matches.push({ path, line: lineIndex + 1, column: index + 1, excerpt }) === MOST_MATCHES)
          return matches;
      }
    }
  }
  return matches;
}
