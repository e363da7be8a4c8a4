import { IllegalArgumentException } from "../errors.ts";

const QUOTE = 34;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = 0xfeff;

/**
 * The rows of one line or of a whole file, with RFC 4180 quoting. Empty lines give no row.
 * In a mapper, the header is the line at offset 0.
 *
 * ```ts
 * const [fields] = parseCsv('TPE,"Taoyuan, Taiwan"'); // ["TPE", "Taoyuan, Taiwan"]
 * ```
 *
 * A quoted field may hold line breaks, but a mapper gets one line at a time:
 * read such a file with WholeFileInputFormat.
 */
export function parseCsv(text: string, separator = ","): string[][] {
  if (separator === "") throw new IllegalArgumentException("The separator of parseCsv cannot be empty.");
  const separatorStart = separator.charCodeAt(0);
  const isSeparator = (at: number): boolean =>
    text.charCodeAt(at) === separatorStart && text.startsWith(separator, at);
  const isLineBreak = (at: number): boolean =>
    text.charCodeAt(at) === LINE_FEED || text.charCodeAt(at) === CARRIAGE_RETURN;

  const rows: string[][] = [];
  let index = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
  for (; index < text.length; index++) {
    if (isLineBreak(index)) continue;
    const row: string[] = [];
    for (; ; index += separator.length) {
      let quoted = "";
      if (index < text.length && text.charCodeAt(index) === QUOTE) {
        const close = closingQuote(text, index);
        quoted = text.substring(index + 1, close).replaceAll('""', '"');
        index = close + 1;
      }
      const start = index;
      while (index < text.length && !isSeparator(index) && !isLineBreak(index)) index++;
      row.push(quoted + text.substring(start, index));
      if (index >= text.length || !isSeparator(index)) break;
    }
    rows.push(row);
  }
  return rows;
}

function closingQuote(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 2)) {
    if (text[at + 1] !== '"') return at;
  }
  throw new IllegalArgumentException(
    `A quoted CSV field is never closed: ${text.slice(open, open + 60)}. If fields hold line breaks, read the file with WholeFileInputFormat.`,
  );
}
