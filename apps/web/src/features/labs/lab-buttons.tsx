import { GraduationCap, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { attempt } from "../../ui/toast.tsx";
import { commandTooltip } from "../../workbench/command-button.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { openLab } from "./actions.ts";
import { useCurrentLab, useMyLabs } from "./my-labs.ts";
import { t } from "./strings.ts";

export async function showLabList(): Promise<void> {
  const { LabList } = await import("./lab-list.tsx");
  await showOverlay((close) => <LabList close={close} />);
}

/** A newcomer with no class is led to the first lesson. Inside a lab, the button makes room for Check. */
export function LabsButton(): ReactNode {
  const labs = useMyLabs(({ labs }) => labs);
  const current = useCurrentLab();
  if (!labs?.[0]) return null;
  const firstId = labs[0].id;
  const hasClassLabs = labs.some(({ inClass }) => inClass);
  const isNewcomer = !hasClassLabs && labs.every(({ projectId, hasPassed }) => !projectId && !hasPassed);
  const label = t(isNewcomer ? "startCourse" : hasClassLabs ? "labs" : "lessons");
  const press = (): unknown => attempt(isNewcomer ? () => openLab(firstId) : showLabList);
  if (current) return <IconButton icon={GraduationCap} label={label} onPress={press} />;
  return (
    <Button
      variant={isNewcomer ? "default" : "quiet"}
      icon={GraduationCap}
      aria-label={label}
      onPress={press}
    >
      <span className="run-label">{label}</span>
    </Button>
  );
}

export function CheckButton(): ReactNode {
  return (
    useCurrentLab() && (
      <Button
        className="check-button"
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
