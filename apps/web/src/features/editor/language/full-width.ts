import type ts from "typescript";

// What Chinese input methods type in place of ASCII punctuation, besides Unicode's full-width forms.
const LOOKALIKES: Record<string, string> = {
  "。": ".",
  "、": ",",
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "「": "[",
  "」": "]",
  "【": "[",
  "】": "]",
  "『": "{",
  "』": "}",
  "《": "<",
  "》": ">",
  "〈": "<",
  "〉": ">",
};
const SUSPECTS = new RegExp(`[\\uff01-\\uff5e${Object.keys(LOOKALIKES).join("")}]`, "g");
const QUOTED = /“[^“”\n]*”|‘[^‘’\n]*’|＂[^＂\n]*＂|＇[^＇\n]*＇/g;

export function halfWidth(character: string): string {
  return LOOKALIKES[character] ?? character.normalize("NFKC");
}

/** The offsets of the full-width characters that stand in code. In strings and comments they are just text. */
export function findFullWidth(typescript: typeof ts, text: string): number[] {
  const suspects = [...text.matchAll(SUSPECTS)];
  if (suspects.length === 0) return [];
  // The parser loses its way at a stray character. These can be mended first, as none ends a string.
  const source = typescript.createSourceFile(
    "code.ts",
    text.replace(/[（），；：。＝]/g, halfWidth),
    typescript.ScriptTarget.Latest,
  );
  const isText = new Uint8Array(text.length);

  // The parser's tokens are the strings; comments lie in the gaps between them.
  let gapStart = 0;
  function markGap(end: number): void {
    for (const { index, 0: found } of text.slice(gapStart, end).matchAll(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g)) {
      isText.fill(1, gapStart + index, gapStart + index + found.length);
    }
  }
  function visit(node: ts.Node): void {
    const isLiteral =
      typescript.isStringTextContainingNode(node) || typescript.isRegularExpressionLiteral(node);
    if (isLiteral) {
      markGap(node.getStart(source));
      isText.fill(1, node.getStart(source), node.end);
      gapStart = node.end;
    }
    node.forEachChild(visit);
  }
  visit(source);
  markGap(text.length);
  // Between curly quotes is a string that the writer meant: only the quotes themselves are wrong.
  for (const { index, 0: found } of text.matchAll(QUOTED)) {
    if (!isText[index]) isText.fill(1, index + 1, index + found.length - 1);
  }

  return suspects.map(({ index }) => index).filter((index) => !isText[index]);
}
