import type { RunSummary } from "@howdah/protocol/runs";
import { ArrowLeftRight, Hourglass, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { Select } from "../../../ui/fields.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { redirectDocuments } from "../../../workbench/documents.ts";
import type { DocumentProps } from "../../../workbench/feature.ts";
import { compareRoute } from "../../../workbench/routes.ts";
import { NoSuchJob } from "../monitor/no-such-job.tsx";
import { useJobs, useRunSummary } from "../queries.ts";
import { useRunView } from "../run-views.ts";
import type { JobView } from "../state/job-view.ts";
import { runIdOf } from "../state/run-view.ts";
import { both, type Pair } from "./figures.ts";
import { jobLabel } from "./open.ts";
import { Differences, OutputVerdict, useOutputComparison } from "./output-comparison.tsx";
import { SIDES } from "./pair-table.tsx";
import { Counters, Reducers, Settings, Summary } from "./sections.tsx";
import { t } from "./strings.ts";
import "./compare.css";

type Props = DocumentProps<"left" | "right">;

/** A job's id, or a run's number, which stands for that run's latest job. */
interface Address {
  readonly text: string;
  readonly runId: number;
  readonly isRun: boolean;
}

type Side =
  { job: JobView; run: RunSummary; instead?: never } | { job?: never; run?: never; instead: ReactNode };

function addressOf(text: string): Address | undefined {
  const runId = runIdOf(text) ?? runIdOf(`job_${text}_0`);
  return runId === undefined ? undefined : { text, runId, isRun: text === String(runId) };
}

function useSide({ text, runId, isRun }: Address): Side {
  const { data: run, error, refetch } = useRunSummary(runId);
  const view = useRunView(runId);
  const job = isRun ? [...view.jobs.values()].at(-1) : view.jobs.get(text);
  if (job && run) return { job, run };
  if (error) return { instead: <ErrorState error={error} onRetry={refetch} /> };
  const hasEnded = view.endedAtMs !== undefined;
  if (!run || !(hasEnded || isRun)) return { instead: <Loading /> };
  if (!isRun) return { instead: <NoSuchJob jobId={text} /> };
  const title = t(hasEnded ? "noJob" : "waitingForJob", { runId });
  return { instead: <EmptyState icon={hasEnded ? SearchX : Hourglass} title={title} /> };
}

export function CompareDocument({ params, isVisible }: Props): ReactNode {
  const [left, right] = both([params.left, params.right], addressOf);
  if (!left || !right) return <NoSuchJob jobId={left ? params.right : params.left} />;
  return <Comparison addresses={[left, right]} isVisible={isVisible} />;
}

function Comparison({ addresses, isVisible }: { addresses: Pair<Address>; isVisible: boolean }): ReactNode {
  const [left, right] = [useSide(addresses[0]), useSide(addresses[1])];
  const shown: Pair<string> = [left.job?.jobId ?? addresses[0].text, right.job?.jobId ?? addresses[1].text];
  function show([leftId, rightId]: Pair<string>): void {
    const ownUrl = compareRoute.url({ left: addresses[0].text, right: addresses[1].text });
    redirectDocuments((url) => (url === ownUrl ? compareRoute.url({ left: leftId, right: rightId }) : url));
  }
  return (
    <div className="fill job-document compare">
      <Pickers shown={shown} isVisible={isVisible} onChange={show} />
      {left.job && right.job ? (
        <SideBySide jobs={[left.job, right.job]} runs={[left.run, right.run]} isVisible={isVisible} />
      ) : (
        (left.instead ?? right.instead)
      )}
    </div>
  );
}

interface SideBySideProps {
  jobs: Pair<JobView>;
  runs: Pair<RunSummary>;
  isVisible: boolean;
}

function SideBySide({ jobs, runs, isVisible }: SideBySideProps): ReactNode {
  const outputs = useOutputComparison(jobs, isVisible);
  return (
    <ScrollRegion className="stack padded" label={t("title")}>
      <OutputVerdict query={outputs} />
      <Summary jobs={jobs} runs={runs} />
      {outputs.data && <Differences comparison={outputs.data} />}
      <Reducers jobs={jobs} />
      <Counters jobs={jobs} />
      <Settings jobs={jobs} />
    </ScrollRegion>
  );
}

interface PickersProps {
  shown: Pair<string>;
  isVisible: boolean;
  onChange(ids: Pair<string>): void;
}

function Pickers({ shown, isVisible, onChange }: PickersProps): ReactNode {
  const listed = useJobs({}, isVisible).data?.pages.flatMap((page) => page.jobs) ?? [];
  const options = listed.map((job) => ({ id: job.id, label: jobLabel(job) }));
  const picker = (side: 0 | 1): ReactNode => (
    <>
      <strong aria-hidden>{SIDES[side]}</strong>
      <Select
        className="grow"
        label={t("side", { side: SIDES[side] })}
        hideLabel
        options={options}
        value={shown[side]}
        placeholder={runIdOf(shown[side]) ? shown[side] : t("run", { runId: shown[side] })}
        onChange={(id) => onChange(side === 0 ? [id, shown[1]] : [shown[0], id])}
      />
    </>
  );
  return (
    <div className="toolbar">
      {picker(0)}
      <IconButton icon={ArrowLeftRight} label={t("swap")} onPress={() => onChange([shown[1], shown[0]])} />
      {picker(1)}
    </div>
  );
}
