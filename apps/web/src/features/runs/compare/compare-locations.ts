import { BUILT_IN_LOCATION, locatedPath } from "@howdah/protocol/location-paths";
import type { RunRequest } from "@howdah/protocol/runs";
import { SLOW_MOTION_ARGUMENT } from "@howdah/protocol/slow-motion";
import { choose } from "../../../ui/ask.tsx";
import { openDocument } from "../../../workbench/documents.ts";
import { compareRoute } from "../../../workbench/routes.ts";
import { locationTitle, useClusters } from "../../locations/clusters.ts";
import { commandLine } from "../launch/arguments.ts";
import { chosenRequest, runToEnd } from "../launch/launch.ts";
import { clearOutput, copyInput, findOn, missingPath } from "../problems/obstacles.ts";
import type { RunView } from "../state/run-view.ts";
import { t } from "./strings.ts";

/** Each try clears one obstacle, and a program that makes up its paths might meet new ones for ever. */
const MOST_TRIES = 12;

/** Runs what the toolbar shows on the built-in location and on a cluster, and opens the comparison. */
export async function compareLocations(): Promise<void> {
  const chosen = chosenRequest();
  const request = { ...chosen, args: chosen.args.filter((word) => word !== SLOW_MOTION_ARGUMENT) };
  const names = useClusters.getState().clusters.map(({ name }) => name);
  const cluster = await choose({
    title: t("compareLocations"),
    message: t("locationsQuestion", { program: commandLine(request) }),
    choices: (names.includes(request.location) ? [request.location] : names).map((id) => ({
      id,
      label: t("runOnBoth", { builtIn: locationTitle(BUILT_IN_LOCATION), cluster: id }),
      variant: "primary",
    })),
  });
  if (cluster === undefined) return;
  // The quick one goes first, so that a faulty program takes none of the cluster's time.
  const left = await runPastObstacles(request, BUILT_IN_LOCATION, cluster);
  const right = left && (await runPastObstacles(request, cluster, BUILT_IN_LOCATION));
  if (left && right) openDocument(compareRoute.url({ left, right }));
}

/** Gives the run's number if it succeeded. If not, the console says why. */
async function runPastObstacles(
  request: RunRequest,
  location: string,
  other: string,
): Promise<number | undefined> {
  for (let tries = 1; ; tries++) {
    const { runId, view } = await runToEnd({ ...request, location });
    if (view.state === "succeeded") return runId;
    if (tries === MOST_TRIES || !(await clearObstacle(view, location, other))) return undefined;
    // The first jobs of a chain would be in the next try's way.
    for (const { state, outputPath } of view.jobs.values())
      if (state === "succeeded" && !(await clearOutput(locatedPath(location, outputPath)))) return undefined;
  }
}

async function clearObstacle(view: RunView, location: string, other: string): Promise<boolean> {
  const problem = view.problems[0]?.problem;
  if (!problem) return false;
  if (problem.id === "output-exists") return clearOutput(locatedPath(location, String(problem.details.path)));
  const path = missingPath(problem, location);
  const source = path && (await findOn(other, path));
  if (source) await copyInput(source, path);
  return Boolean(source);
}
