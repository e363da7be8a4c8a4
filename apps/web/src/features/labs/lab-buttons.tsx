import { GraduationCap, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { commandTooltip } from "../../workbench/command-button.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { useCurrentLab, useMyLabs } from "./my-labs.ts";
import { t } from "./strings.ts";

export async function showLabList(): Promise<void> {
  const { LabList } = await import("./lab-list.tsx");
  await showOverlay((close) => <LabList close={close} />);
}

export function LabsButton(): ReactNode {
  const label = useMyLabs(
    ({ labs }) => labs?.length && t(labs.some(({ inClass }) => inClass) ? "labs" : "lessons"),
  );
  return (
    !!label && (
      <Button
        variant="quiet"
        icon={GraduationCap}
        aria-label={label}
        tooltip={commandTooltip("labs.list")}
        onPress={() => runCommand("labs.list")}
      >
        <span className="run-label">{label}</span>
      </Button>
    )
  );
}

export function CheckButton(): ReactNode {
  return (
    useCurrentLab() && (
      <Button
        icon={ListChecks}
        aria-label={t("check")}
        tooltip={commandTooltip("labs.check")}
        onPress={() => runCommand("labs.check")}
      >
        <span className="run-label">{t("check")}</span>
      </Button>
    )
  );
}
