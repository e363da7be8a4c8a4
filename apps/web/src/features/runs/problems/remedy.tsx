import { BUILT_IN_LOCATION, locatedPath } from "@howdah/protocol/location-paths";
import type { Problem } from "@howdah/protocol/problem";
import { useQuery } from "@tanstack/react-query";
import { Copy, Languages, type LucideIcon, RotateCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "../../../ui/action-button.tsx";
import { hdfsQuery } from "../../hdfs/queries.ts";
import { openInViewer } from "../../viewer/open.ts";
import { type Repeatable, runAgain } from "../launch/launch.ts";
import { t as common } from "../strings.ts";
import { clearOutput, copyInput, findOn, missingPath } from "./obstacles.ts";
import { t } from "./strings.ts";

interface Step {
  label: string;
  icon: LucideIcon;
  take(): unknown;
}

/** The next step, for the problems that have one which a button can take. */
export function Remedy({ problem, run }: { problem: Problem; run: Repeatable }): ReactNode {
  const step = useCopyStep(problem, run) ?? nextStep(problem, run);
  return (
    step && (
      <div className="row">
        <ActionButton variant="primary" icon={step.icon} label={step.label} act={step.take} />
      </div>
    )
  );
}

/** Each location has its own files, so a first run on a cluster often lacks an input that the user has. */
function useCopyStep(problem: Problem, run: Repeatable): Step | undefined {
  const { location = BUILT_IN_LOCATION, projectId } = run;
  const path =
    location === BUILT_IN_LOCATION || projectId === null ? undefined : missingPath(problem, location);
  const { data: source } = useQuery({
    ...hdfsQuery(["counterpart", path], async () => (await findOn(BUILT_IN_LOCATION, path!)) ?? null),
    enabled: path !== undefined,
  });
  if (!path || !source) return undefined;
  return {
    label: t("copyAndRun"),
    icon: Copy,
    take: () => copyInput(source, path).then(() => runAgain(run)),
  };
}

function nextStep({ id, details }: Problem, run: Repeatable): Step | undefined {
  const path = locatedPath(run.location ?? BUILT_IN_LOCATION, String(details.path));
  if (id === "input-not-utf8") {
    const offset = Number(details.offset);
    return {
      label: t("pickEncoding"),
      icon: Languages,
      take: () => openInViewer(path, { pickEncoding: true, offset }),
    };
  }
  if (run.projectId === null) return undefined;
  if (id === "output-exists")
    return {
      label: t("trashAndRun"),
      icon: Trash2,
      take: async () => (await clearOutput(path)) && runAgain(run),
    };
  if (id === "server-stopped" || id === "worker-died" || id === "cluster-error") {
    return { label: common("runAgain"), icon: RotateCw, take: () => runAgain(run) };
  }
  return undefined;
}
