import { searchPattern } from "@howdah/protocol/viewer";
import type { ReactNode } from "react";

/** A letter that is everywhere would otherwise put thousands of elements in one row. */
const MAX_MARKS = 20;

export function Highlighted({ text, sought }: { text: string; sought: string }): ReactNode {
  if (sought === "") return text;
  const pieces = text.split(searchPattern(sought), 2 * MAX_MARKS + 1);
  return (
    <>
      {pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece))}
      {text.slice(pieces.join("").length)}
    </>
  );
}
