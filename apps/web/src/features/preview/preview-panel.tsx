import { type Preview, previewLimits } from "@howdah/protocol/preview";
import type { RunConfiguration } from "@howdah/protocol/run-configurations";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { useProjectId } from "../../workbench/documents.ts";
import { useToolbar } from "../runs/launch/configurations.ts";
import { JobPreview } from "./job-preview.tsx";
import { PreviewProblem } from "./preview-problem.tsx";
import { t } from "./strings.ts";
import { usePreview } from "./use-preview.ts";

export function PreviewPanel(): ReactNode {
  const toolbar = useToolbar();
  const projectId = useProjectId();
  if (toolbar?.current) {
    return <ProgramPreview key={`${projectId}/${toolbar.current.name}`} configuration={toolbar.current} />;
  }
  return (
    <EmptyState icon={Eye} title={t("noProgram")}>
      {t("noProgramHint")}
    </EmptyState>
  );
}

/** Half-typed code does not compile, and the records should not flicker away at every key. */
function useLastCompiled(preview: Preview | undefined): Preview | undefined {
  const [last, setLast] = useState<Preview>();
  if (preview && preview !== last && preview.problem?.id !== "compile-error") setLast(preview);
  return last;
}

function ProgramPreview({ configuration }: { configuration: RunConfiguration }): ReactNode {
  const { data, error, refetch, isFetching } = usePreview(configuration);
  const shown = useLastCompiled(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  const { jobs = [], hasMoreJobs, printed } = shown ?? {};
  const isOld = shown !== data && jobs.length > 0;
  return (
    <ScrollRegion className="preview" label={t("title")} aria-busy={isFetching}>
      {data.problem && <PreviewProblem problem={data.problem} note={isOld ? t("old") : undefined} />}
      {!data.problem && jobs.length === 0 && (
        <EmptyState icon={Eye} title={t("noJob")}>
          {t("noJobHint")}
        </EmptyState>
      )}
      <div className="preview-jobs" data-old={isOld}>
        {jobs.map((job, index) => (
          <JobPreview
            key={index}
            job={job}
            index={index}
            isOneOfMany={jobs.length > 1}
            request={isOld || isStreamingEntry(data.request.entry) ? undefined : data.request}
          />
        ))}
        {hasMoreJobs && <p className="muted">{t("moreJobs", { count: previewLimits.jobs })}</p>}
        {printed && (
          <div>
            <h3>{t("printed")}</h3>
            <pre className="mono">{printed}</pre>
          </div>
        )}
      </div>
    </ScrollRegion>
  );
}
