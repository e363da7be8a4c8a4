import { viewerLimits } from "@howdah/protocol/viewer";
import type { Viz } from "@viz-js/viz";
import type { Answer } from "./ask-worker.ts";

export interface Drawing {
  svg: string;
  /** In CSS pixels. */
  width: number;
  height: number;
}

const PIXELS_PER_POINT = 4 / 3;
const REASON_CHARACTERS = 300;
/** Graphviz passes these on, and XML has no place for them. */
const CONTROL_CHARACTERS = /[^\t\n\r\x20-\ufffd]/g;

export function layOut(viz: Viz, source: string): Answer<Drawing> {
  const { output, errors } = viz.render(source.replace(CONTROL_CHARACTERS, "\ufffd"), { format: "svg" });
  if (output === undefined) {
    const reason = errors.findLast(({ level }) => level === "error")?.message ?? "no graph or digraph";
    return { refusal: "invalid", reason: reason.slice(0, REASON_CHARACTERS) };
  }
  const size = /<svg width="(\d+)pt" height="(\d+)pt"/.exec(output);
  if (!size || output.length > viewerLimits.svgCharacters) return { refusal: "too-complex" };
  const pixels = (points = ""): number => Math.max(1, Number(points) * PIXELS_PER_POINT);
  return { result: { svg: output, width: pixels(size[1]), height: pixels(size[2]) } };
}
