import type { Section } from "@howdah/protocol/viewer";
import { startTransition, useEffect, useState } from "react";

/** Enough to fill the viewer on a lab's monitor. */
const FIRST_ROWS = 40;
const FIRST_CHARACTERS = 3000;

function topOf(sections: Section[]): Section[] {
  let rowCount = 0;
  let characters = 0;
  return sections.map((section) => ({
    ...section,
    rows: section.rows.filter(({ text }) => {
      const fits = rowCount++ < FIRST_ROWS && characters < FIRST_CHARACTERS;
      characters += text.length;
      return fits;
    }),
  }));
}

/** When a file opens, what is in view is drawn first and the rest of the page a frame later. */
export function useShownSections(sections: Section[]): Section[] {
  const [isWhole, setWhole] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => startTransition(() => setWhole(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isWhole ? sections : topOf(sections);
}
