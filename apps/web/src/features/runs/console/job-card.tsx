import { memo, type ReactNode } from "react";
import { jobRoute } from "../../../workbench/routes.ts";
import { DataFlowButton } from "../../trace/open.tsx";
import { DocumentLink } from "../parts/document-link.tsx";
import { LocationLabel } from "../parts/location-label.tsx";
import { OutputLinks } from "../parts/output-links.tsx";
import { JobProgress } from "../parts/phase-progress.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { hasDataFlow, type JobView } from "../state/job-view.ts";

export const JobCard = memo(function JobCard({ job }: { job: JobView }): ReactNode {
  return (
    <article className="job-card" aria-label={job.jobId}>
      <div className="row wrapping">
        <DocumentLink url={jobRoute.url({ jobId: job.jobId })}>{job.jobId}</DocumentLink>
        <strong className="grow truncate">{job.name}</strong>
        {hasDataFlow(job) && <DataFlowButton jobId={job.jobId} variant="link" />}
        <LocationLabel location={job.location} />
        <StateBadge state={job.state} />
      </div>
      <JobProgress job={job} />
      {job.state === "succeeded" && <OutputLinks job={job} most={2} />}
    </article>
  );
});
