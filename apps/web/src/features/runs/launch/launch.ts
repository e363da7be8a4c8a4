import { statFile } from "@howdah/protocol/files";
import { locatedPath } from "@howdah/protocol/location-paths";
import type { RunConfiguration } from "@howdah/protocol/run-configurations";
import { createRun, type RunRequest, type RunState, type RunSummary, stopRun } from "@howdah/protocol/runs";
import { isSlowMotion } from "@howdah/protocol/slow-motion";
import { call } from "../../../api/client.ts";
import { currentProjectId } from "../../../workbench/documents.ts";
import { showBottomPanel } from "../../../workbench/panels.ts";
import { saveAll } from "../../editor/project-files.ts";
import { parentOf } from "../../hdfs/paths.ts";
import { openInViewer } from "../../viewer/open.ts";
import { slowJobOpener } from "../failures/slow-motion.ts";
import { noteTypeErrors } from "../problems/type-errors.tsx";
import { noteRun, useRecentRuns } from "../recent-runs.ts";
import { watchRun } from "../run-views.ts";
import type { RunView } from "../state/run-view.ts";
import { t as common } from "../strings.ts";
import { argumentsOf } from "./arguments.ts";
import { defaultConfiguration } from "./choices.ts";
import { configurations, currentLocation, pickConfiguration, saveToolbarChanges } from "./configurations.ts";
import { t } from "./strings.ts";
import { sourcesToSend } from "./unsaved-sources.ts";

/** A run that ends sooner is drawn once, as ended: no spinner flashes, and drawing does not slow it. */
const SHOW_RUNNING_AFTER_MS = 120;
const FRAME_MS = 17;

export function checkedArguments(configuration: RunConfiguration): string[] {
  try {
    return argumentsOf(configuration);
  } catch {
    throw new Error(t("openQuote"));
  }
}

/** What the toolbar shows or, given a file, that file's first configuration. The toolbar keeps the choice. */
export function chosenRequest(path?: string): RunRequest & { location: string } {
  const { choices, current } = configurations();
  const configuration =
    path === undefined || current?.program === path
      ? current
      : (choices.find(({ program }) => program === path) ?? {
          ...defaultConfiguration(path, choices),
          location: currentLocation(),
        });
  if (!configuration) throw new Error(t("nothingToRun"));
  const args = checkedArguments(configuration);
  pickConfiguration(configuration.name);
  saveToolbarChanges(configuration);
  return {
    projectId: currentProjectId()!,
    entry: configuration.program,
    args,
    location: configuration.location,
  };
}

export async function runOnHadoop(path?: string): Promise<void> {
  await launch(chosenRequest(path));
}

/** All that it takes to run a program again. */
export type Repeatable = Pick<RunSummary, "projectId" | "entry" | "args"> & Pick<RunRequest, "location">;

/** With the same arguments and location, and the project's files as they are now. */
export async function runAgain({ projectId, entry, args, location }: Repeatable): Promise<void> {
  if (projectId === null) throw new Error(common("noProject"));
  await launch({ projectId, entry, args, location });
}

export function stop(runId: number): Promise<void> {
  return call(stopRun, { params: { runId } });
}

/** Shows the run in the console, but does not open its result. */
export function runToEnd(request: RunRequest): Promise<{ runId: number; view: RunView }> {
  return new Promise((resolve, reject) => {
    launch(request, async (view, runId) => resolve({ runId, view })).catch(reject);
  });
}

async function launch(
  request: RunRequest,
  onEnd: (view: RunView, runId: number) => Promise<void> = drawResult,
): Promise<void> {
  const unsavedSources = request.projectId === currentProjectId() ? sourcesToSend() : undefined;
  if (!unsavedSources) await saveAll();
  const run = await call(createRun, { body: { ...request, unsavedSources } });
  let isShown = false;
  function show(state: RunState): void {
    clearTimeout(timer);
    noteRun({ ...run, state });
    if (isShown) return;
    isShown = true;
    noteTypeErrors(run);
    useRecentRuns.setState({ pickedId: undefined });
    showBottomPanel("console");
  }
  const timer = setTimeout(() => show(run.state), SHOW_RUNNING_AFTER_MS);
  const openSlowJob = slowJobOpener();
  const stopWatching = watchRun(run.id, async (view) => {
    openSlowJob(view);
    if (view.endedAtMs === undefined) return;
    await onEnd(view, run.id);
    show(view.state);
    // Once the console has taken the view over, so that it need not ask for the events again.
    setTimeout(stopWatching);
  });
}

/** The `report.md` that the run has written beside its last job's output, if it has. */
async function newReport({ startedAtMs = 0 }: RunView, outputPath: string): Promise<string | undefined> {
  const path = `${parentOf(outputPath)}/report.md`;
  const entry = await call(statFile, { query: { path } }).catch(() => undefined);
  return entry && entry.modifiedAtMs >= startedAtMs ? path : undefined;
}

/** In a chain of jobs, the answer is its report or the last job's. Several parts open together, as their folder. */
async function drawResult(view: RunView): Promise<void> {
  const job = [...view.jobs.values()].at(-1);
  // After slow motion, the job's page stays in front: it tells what happened.
  if (job?.state !== "succeeded" || isSlowMotion(job.configuration)) return;
  const path = job.outputFiles.length === 1 ? job.outputFiles[0]!.path : job.outputPath;
  const report =
    view.jobs.size > 1 ? await newReport(view, locatedPath(job.location, job.outputPath)) : undefined;
  await openInViewer(report ?? locatedPath(job.location, path), { focus: false });
  await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
}
