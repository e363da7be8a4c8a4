import type { ReactNode } from "react";
import { nameOf } from "../../hdfs/paths.ts";
import type { ViewProps } from "../view-state.ts";
import { FileText } from "./file-text.tsx";
import { Graph } from "./graph.tsx";
import { Report } from "./report.tsx";
import "./drawn.css";

export function DrawnFile({ path, view }: ViewProps): ReactNode {
  return (
    <FileText path={path} encoding={view.encoding}>
      {(text) =>
        view.mode === "graph" ? (
          <Graph source={text} name={nameOf(path)} />
        ) : (
          <Report path={path} text={text} />
        )
      }
    </FileText>
  );
}
