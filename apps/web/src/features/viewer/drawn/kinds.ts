export type DrawnKind = "graph" | "report";

/** What a file is drawn as, by its name. */
export function drawnKind(path: string): DrawnKind | undefined {
  if (/\.(dot|gv)$/i.test(path)) return "graph";
  return /\.(md|markdown)$/i.test(path) ? "report" : undefined;
}

/** `language` is what follows the fence of a block in Markdown. */
export function isGraphLanguage(language: string): boolean {
  return /^(dot|gv|graphviz)$/i.test(language);
}
