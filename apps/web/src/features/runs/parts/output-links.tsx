import { FolderOutput } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "../../../i18n/format.ts";
import type { JobView } from "../state/job-view.ts";
import { t } from "../strings.ts";
import { HdfsLink } from "./document-link.tsx";

/** A committed job's output folder, and the first few of its files. */
export function OutputLinks({ job, most }: { job: JobView; most: number }): ReactNode {
  return (
    <div className="row wrapping">
      <FolderOutput className="muted" />
      <HdfsLink path={job.outputPath} />
      {job.outputFiles.slice(0, most).map(({ path, lengthBytes }) => (
        <span key={path}>
          <HdfsLink path={path}>{path.slice(job.outputPath.length + 1)}</HdfsLink>{" "}
          <span className="muted small">{formatBytes(lengthBytes)}</span>
        </span>
      ))}
      {job.outputFiles.length > most && (
        <span className="muted">{t("moreFiles", { count: job.outputFiles.length - most })}</span>
      )}
    </div>
  );
}
