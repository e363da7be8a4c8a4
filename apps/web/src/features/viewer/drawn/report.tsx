import { useQuery } from "@tanstack/react-query";
import type { Root } from "mdast";
import { type ReactNode, useCallback } from "react";
import { Markdown } from "../../../ui/markdown.tsx";
import { nameOf, parentOf, pathIn } from "../../hdfs/paths.ts";
import { workerQuery } from "./ask-worker.ts";
import { FileText } from "./file-text.tsx";
import { Graph } from "./graph.tsx";
import { drawnKind, isGraphLanguage } from "./kinds.ts";
import { Pending } from "./pending.tsx";

const startWorker = (): Worker =>
  new Worker(new URL("./report-worker.ts", import.meta.url), { type: "module" });

/** The file in HDFS that a picture's address names, if that is a graph. */
function graphPath(reportPath: string, address: string): string | undefined {
  if (drawnKind(address) !== "graph" || /^\/\/|:/.test(address)) return undefined;
  try {
    return pathIn(parentOf(reportPath), decodeURIComponent(address));
  } catch {
    return undefined;
  }
}

/** Markdown, with the graphs that it holds in `dot` blocks or names as pictures. */
export function Report({ path, text }: { path: string; text: string }): ReactNode {
  const query = useQuery(workerQuery<Root>("report", startWorker, text));
  const renderCode = useCallback(
    (code: string, language: string) =>
      isGraphLanguage(language) ? <Graph source={code} name={nameOf(path)} /> : undefined,
    [path],
  );
  const renderImage = useCallback(
    (address: string, description: string) => {
      const graph = graphPath(path, address);
      if (!graph) return undefined;
      return (
        <FileText path={graph}>
          {(source) => <Graph source={source} name={nameOf(graph)} description={description} />}
        </FileText>
      );
    },
    [path],
  );
  if (!query.data) return <Pending query={query} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <article className="fill scroll viewer-report" aria-label={nameOf(path)} tabIndex={0}>
      <Markdown text={text} tree={query.data} renderCode={renderCode} renderImage={renderImage} />
    </article>
  );
}
