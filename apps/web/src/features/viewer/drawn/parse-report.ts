import { viewerLimits } from "@howdah/protocol/viewer";
import type { Nodes, Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Answer } from "./ask-worker.ts";
import { drawnKind, isGraphLanguage } from "./kinds.ts";

function mayBeGraph(node: Nodes): boolean {
  if (node.type === "code") return isGraphLanguage(node.lang ?? "");
  return node.type === "image" ? drawnKind(node.url) === "graph" : node.type === "imageReference";
}

/** Refuses a report that would keep the page busy for long. */
export function parseReport(text: string): Answer<Root> {
  const tree = unified().use(remarkParse).use(remarkGfm).parse(text);
  let elements = 0;
  let graphs = 0;
  function fits(node: Nodes, depth: number): boolean {
    // Short rows are filled up when they are drawn, so a table has cells that the tree does not.
    if (node.type === "table") elements += node.children.length * (node.align?.length ?? 0);
    else if (node.type !== "text" && node.type !== "tableCell") elements++;
    if (mayBeGraph(node)) graphs++;
    const { reportElements, reportGraphs, reportDepth } = viewerLimits;
    if (elements > reportElements || graphs > reportGraphs || depth > reportDepth) return false;
    return !("children" in node) || node.children.every((child) => fits(child, depth + 1));
  }
  return fits(tree, 0) ? { result: tree } : { refusal: "too-complex" };
}
