const BOM = "\ufeff";
const LINE_ENDINGS = /\r\n?|\n/g;

/** A file's text as a text area holds it, and what is needed to write it back as it was. */
export interface EditableText {
  text: string;
  hasBom: boolean;
  lineEnding: string;
  hasMixedEndings: boolean;
}

/** Throws unless the bytes are UTF-8. */
export function toEditable(bytes: ArrayBuffer | Uint8Array): EditableText {
  const decoded = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const hasBom = decoded.startsWith(BOM);
  const [lineEnding = "\n", ...others] = new Set(decoded.match(LINE_ENDINGS));
  const text = decoded.slice(Number(hasBom)).replace(LINE_ENDINGS, "\n");
  return { text, hasBom, lineEnding, hasMixedEndings: others.length > 0 };
}

export function fromEditable({ text, hasBom, lineEnding }: EditableText): Blob {
  return new Blob([hasBom ? BOM : "", text.replaceAll("\n", lineEnding)]);
}
