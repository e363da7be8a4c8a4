import type { SourcePlace } from "@howdah/protocol/problem";
import type { ReactNode } from "react";
import { sourceRoute } from "../../../workbench/routes.ts";
import { DocumentLink } from "../parts/document-link.tsx";

/** Plain text when the run has no project to open. */
export function SourceLink({
  projectId,
  place,
}: {
  projectId: number | null;
  place: SourcePlace;
}): ReactNode {
  const { file, line, column } = place;
  const text = `${file}:${line}`;
  if (projectId === null) return text;
  return (
    <DocumentLink url={sourceRoute.url({ projectId, path: file }, { line, column })}>{text}</DocumentLink>
  );
}
