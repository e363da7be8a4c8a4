import type { RunSummary } from "@howdah/protocol/runs";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "../../../i18n/format.ts";
import { Button } from "../../../ui/button.tsx";
import { DropdownMenu, type MenuEntry } from "../../../ui/menu.tsx";
import { commandLine } from "../launch/arguments.ts";
import { useRecentRuns } from "../recent-runs.ts";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

function titleOf(run: RunSummary): string {
  return `${formatTime(run.createdAtMs)} · ${commandLine(run)}`;
}

/** A menu, because a select builds all its options at each change, even while it is closed. */
export function RunPicker({ run, runs }: { run: RunSummary; runs: RunSummary[] }): ReactNode {
  const entries = (): MenuEntry[] =>
    runs.map((each, index) => ({
      id: String(each.id),
      title: titleOf(each),
      hint: common(each.state),
      isChecked: each.id === run.id,
      // With the newest, the console goes back to following whatever starts.
      run: () => useRecentRuns.setState({ pickedId: index === 0 ? undefined : each.id }),
    }));
  return (
    <DropdownMenu entries={entries}>
      <Button variant="quiet" className="run-picker">
        <span className="visually-hidden">{t("pickRun")}</span>
        <span className="truncate">{titleOf(run)}</span>
        <ChevronDown />
      </Button>
    </DropdownMenu>
  );
}
