import { type PreviewCall, type PreviewJob, previewLimits } from "@howdah/protocol/preview";
import type { RunRequest } from "@howdah/protocol/runs";
import { ArrowRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Badge } from "../../ui/feedback.tsx";
import { nameOf } from "../hdfs/paths.ts";
import { StepButton } from "../steps/buttons.tsx";
import { Pair } from "../trace/parts.tsx";
import { t as trace } from "../trace/strings.ts";
import { t } from "./strings.ts";

function More({ count }: { count: number }): ReactNode {
  return count > 0 && <span className="muted small">{trace("more", { count })}</span>;
}

function Given({ call, stage }: { call: PreviewCall; stage: "map" | "reduce" }): ReactNode {
  const { method, key = "", values, valueCount } = call;
  if (method !== "call") return <span className="muted">{method}()</span>;
  if (stage === "map" && call.key === undefined)
    return values[0] || <span className="muted">{trace("empty")}</span>;
  return (
    <>
      <Pair record={{ key, value: stage === "map" ? (values[0] ?? "") : `[${values.join(", ")}]` }} />{" "}
      <More count={valueCount - values.length} />
    </>
  );
}

interface CallsProps {
  calls: PreviewCall[];
  job: number;
  stage: "map" | "reduce";
  task: number;
  request: RunRequest | undefined;
}

function Calls({ calls, job, stage, task, request }: CallsProps): ReactNode {
  return (
    <ol className="preview-calls mono">
      {calls.map((call, index) => (
        <li key={index}>
          <div className="preview-given">
            <Given call={call} stage={stage} />
          </div>
          <ArrowRight className="muted" role="img" aria-label={t("writes")} />
          <div className="preview-writes">
            {call.writes.map((write, position) => (
              <Fragment key={position}>
                <Pair record={write} />{" "}
              </Fragment>
            ))}
            <More count={call.writeCount - call.writes.length} />
            {!call.hasEnded ? (
              <Badge tone="warning">{t("stoppedHere")}</Badge>
            ) : (
              call.writeCount === 0 && <span className="muted">{t("nothing")}</span>
            )}
          </div>
          {request && (
            <StepButton
              source={{ request, isPreview: true }}
              goal={{ call: { job, stage, task, number: call.number }, from: 0 }}
              isCompact
            />
          )}
        </li>
      ))}
    </ol>
  );
}

interface JobPreviewProps {
  job: PreviewJob;
  index: number;
  isOneOfMany: boolean;
  /** What was previewed, if it can be run again to step through a call. */
  request: RunRequest | undefined;
}

export function JobPreview({ job, index: jobIndex, isOneOfMany, request }: JobPreviewProps): ReactNode {
  const { name, maps, reduces, reducers, hasCombiner, groups } = job;
  const shownGroups = reduces.flatMap(({ calls }) => calls).filter(({ method }) => method === "call").length;
  return (
    <div className="preview-job">
      {isOneOfMany && <h3>{t("job", { number: jobIndex + 1, name })}</h3>}
      <div data-stage="map">
        <h3>
          Map <span className="muted">{t("mapHint", { count: previewLimits.recordsPerFile })}</span>
        </h3>
        {maps.length === 0 && <p className="muted">{t("noInput")}</p>}
        {maps.map(({ index, path, calls }) => (
          <Fragment key={index}>
            <h4 title={path}>{nameOf(path)}</h4>
            <Calls calls={calls} job={jobIndex} stage="map" task={index} request={request} />
          </Fragment>
        ))}
      </div>
      <div data-stage="reduce">
        <h3>
          Reduce{" "}
          <span className="muted">
            {t(reducers === 0 ? "mapOnly" : hasCombiner ? "combinedHint" : "reduceHint")}
          </span>
        </h3>
        {reduces.map(({ index, calls }) => (
          <Fragment key={index}>
            {reducers > 1 && <h4>{trace("reduceTask", { index })}</h4>}
            <Calls calls={calls} job={jobIndex} stage="reduce" task={index} request={request} />
          </Fragment>
        ))}
        <More count={groups - shownGroups} />
      </div>
    </div>
  );
}
