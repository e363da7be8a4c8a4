import { decode, encode, type Streams } from "./byte-text.ts";
import { FilterError, type FilterRequest, parseCount } from "./filter.ts";
import { escapePattern, translatePattern, WORD_CHARACTER } from "./posix-pattern.ts";

/** Bytes that are not UTF-8 are each matched as one lone surrogate, from which they can be restored. */
const STRAY_BYTE_BASE = 0xdc00;
const UTF8_RUN_OR_BYTE =
  /((?:[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}){1,4096})|[\x80-\xff]/g;

/** Matches characters, as in a UTF-8 locale, and writes the lines' own bytes. */
export function grep({ options, inputs, namesInputs }: FilterRequest, streams: Streams): number {
  const patterns = compilePatterns(options);
  const maxCount = options.m ? parseCount(options.m.at(-1)!) : Infinity;
  const showsNames = !options.h && (options.H || namesInputs);
  let exitCode = 1;

  for (const [input, { name = "-" }] of inputs.entries()) {
    const shownName = encode(name === "-" ? "(standard input)" : name);
    const label = showsNames ? `${shownName}:` : "";
    let count = 0;
    let lineNumber = 0;
    for (const line of maxCount === 0 ? [] : streams.lines(input)) {
      lineNumber++;
      const text = charactersOf(line);
      if (patterns.some((pattern) => text.search(pattern) >= 0) === Boolean(options.v)) continue;
      exitCode = 0;
      count++;
      if (options.q) return 0;
      if (options.l) break;
      if (!options.c) {
        const prefix = options.n ? `${label}${lineNumber}:` : label;
        for (const part of options.o ? matchesIn(text, patterns) : [line])
          streams.write(`${prefix}${part}\n`);
      }
      if (count === maxCount) break;
    }
    if (options.l) streams.write(count > 0 ? `${shownName}\n` : "");
    else if (options.c && !options.q) streams.write(`${label}${count}\n`);
  }
  return exitCode;
}

function compilePatterns(options: FilterRequest["options"]): RegExp[] {
  return options
    .e!.flatMap((text) => text.split("\n"))
    .map((text) => {
      let source = options.F
        ? escapePattern(text)
        : options.P
          ? text
          : translatePattern(text, options.E ? "extended" : "basic");
      if (options.x) source = `^(?:${source})$`;
      else if (options.w) source = `(?<!${WORD_CHARACTER})(?:${source})(?!${WORD_CHARACTER})`;
      try {
        return new RegExp(source, options.i ? "gsui" : "gsu");
      } catch {
        throw new FilterError("bad-pattern", text);
      }
    });
}

function charactersOf(line: string): string {
  return line.replace(UTF8_RUN_OR_BYTE, (stray, run: string | undefined) =>
    run ? decode(run) : String.fromCharCode(STRAY_BYTE_BASE + stray.charCodeAt(0)),
  );
}

function matchesIn(text: string, patterns: readonly RegExp[]): string[] {
  const matches = patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .sort((left, right) => left.index - right.index || right[0].length - left[0].length);
  const parts: string[] = [];
  let end = 0;
  for (const { 0: match, index } of matches) {
    if (match === "" || index < end) continue;
    end = index + match.length;
    parts.push(
      match.replace(/(\p{Surrogate})|\P{Surrogate}+/gu, (run, stray: string | undefined) =>
        stray ? String.fromCharCode(stray.charCodeAt(0) - STRAY_BYTE_BASE) : encode(run),
      ),
    );
  }
  return parts;
}
