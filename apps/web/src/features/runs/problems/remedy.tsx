import { statFile } from "@howdah/protocol/files";
import type { Problem } from "@howdah/protocol/problem";
import { Languages, type LucideIcon, RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import { call } from "../../../api/client.ts";
import { confirm } from "../../../ui/ask.tsx";
import { Button } from "../../../ui/button.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { moveToTrash } from "../../hdfs/operations.ts";
import { openInViewer } from "../../viewer/open.ts";
import { type Repeatable, runAgain } from "../launch/launch.ts";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

interface Step {
  label: string;
  icon: LucideIcon;
  take(): unknown;
}

/** The next step, for the problems that have one which a button can take. */
export function Remedy({ problem, run }: { problem: Problem; run: Repeatable }): ReactNode {
  const [isPending, startTransition] = useTransition();
  const step = nextStep(problem, run);
  return (
    step && (
      <div className="row">
        <Button
          variant="primary"
          icon={step.icon}
          isPending={isPending}
          onPress={() => startTransition(() => attempt(step.take))}
        >
          {step.label}
        </Button>
      </div>
    )
  );
}

function nextStep({ id, details }: Problem, run: Repeatable): Step | undefined {
  const path = String(details.path);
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
    return { label: t("trashAndRun"), icon: Trash2, take: () => trashAndRunAgain(path, run) };
  if (id === "server-stopped" || id === "worker-died") {
    return { label: common("runAgain"), icon: RotateCw, take: () => runAgain(run) };
  }
  return undefined;
}

async function trashAndRunAgain(path: string, run: Repeatable): Promise<void> {
  const entry = await call(statFile, { query: { path } });
  if (entry) {
    const isOutput = entry.isDirectory && (await call(statFile, { query: { path: `${path}/_SUCCESS` } }));
    // Arguments in the wrong order name the input here.
    const question = {
      title: t("notOutputTitle", { path }),
      message: t("notOutput"),
      confirmLabel: t("trashAndRun"),
    };
    if (!isOutput && !(await confirm({ ...question, isDanger: true }))) return;
    await moveToTrash([path], { keepTabs: true });
  }
  await runAgain(run);
}
