import { BUILT_IN_LOCATION, locationOf } from "@howdah/protocol/location-paths";
import { getFileJobs } from "@howdah/protocol/trace";
import { useQuery } from "@tanstack/react-query";
import { Route } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { call } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { openDocument } from "../../workbench/documents.ts";
import { lineageRoute } from "../../workbench/routes.ts";
import { pathIn } from "../hdfs/paths.ts";
import { hdfsQuery } from "../hdfs/queries.ts";
import { DataFlowButton } from "./open.tsx";
import { t } from "./strings.ts";

const LINE = "[data-offset]";

interface LineTracingProps {
  path: string;
  isFolder: boolean;
  /** Holds the lines. Each has `data-offset`, and in `data-part` the name of its file. */
  page: RefObject<HTMLElement | null>;
}

function focusLine(line: HTMLElement | undefined): void {
  if (!line) return;
  line.tabIndex = -1;
  line.focus();
}

function linesOf(page: HTMLElement): HTMLElement[] {
  return [...page.querySelectorAll<HTMLElement>(LINE)];
}

/** One listener for the page, so that a thousand lines cost no more to draw and are one stop for Tab. */
function listen(page: HTMLElement, onChoose: (line: HTMLElement, byKeyboard: boolean) => void): () => void {
  const stop = new AbortController();
  const lineOf = (event: Event): HTMLElement | null => (event.target as HTMLElement).closest(LINE);
  const onClick = (event: MouseEvent): void => {
    const line = lineOf(event);
    // Someone who has dragged over text wants to copy it.
    if (!line || !getSelection()?.isCollapsed) return;
    focusLine(line);
    onChoose(line, false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const line = lineOf(event);
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!line || (!move && event.key !== "Enter")) return;
    event.preventDefault();
    if (move) focusLine(linesOf(page)[linesOf(page).indexOf(line) + move]);
    else onChoose(line, true);
  };
  page.addEventListener("click", onClick, stop);
  page.addEventListener("keydown", onKeyDown, stop);
  page.classList.add("traceable");
  return () => {
    stop.abort();
    page.classList.remove("traceable");
  };
}

/** Makes the viewer's lines lead to their lineage, if a job that can be replayed wrote or read them. */
export function LineTracing({ path, isFolder, page }: LineTracingProps): ReactNode {
  const { data } = useQuery({
    ...hdfsQuery(["jobs", path], (signal) => call(getFileJobs, { query: { path }, signal })),
    enabled: locationOf(path) === BUILT_IN_LOCATION,
  });
  const [chosen, setChosen] = useState<string>();
  const { writtenBy, readBy = [] } = data ?? {};
  const jobIds = writtenBy ? [writtenBy, ...readBy] : readBy;
  const jobId = jobIds.find((id) => id === chosen) ?? jobIds[0];

  useEffect(() => {
    if (jobId === undefined) return;
    return listen(page.current!, ({ dataset: { part = "", offset = "" } }, focus) => {
      const file = isFolder ? pathIn(path, part) : path;
      openDocument(lineageRoute.url({ jobId }, { path: file, offset }), { focus });
    });
  }, [jobId, path, isFolder, page]);

  if (jobId === undefined) return null;
  return (
    <div className="toolbar line-tracing">
      <Button
        variant="quiet"
        icon={Route}
        tooltip={t("clickALine")}
        onPress={() => focusLine(linesOf(page.current!)[0])}
      >
        {t(jobId === writtenBy ? "traceBack" : "traceForward")}
      </Button>
      <DataFlowButton jobId={jobId} variant="quiet" />
      {jobIds.length > 1 && (
        <Select<string>
          className="grow"
          label={t("whichJob")}
          hideLabel
          options={jobIds.map((id) => ({
            id,
            label: t(id === writtenBy ? "backThrough" : "forwardThrough", { jobId: id }),
          }))}
          value={jobId}
          onChange={setChosen}
        />
      )}
    </div>
  );
}
