import type { StepGoal } from "@howdah/protocol/steps";
import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type ButtonVariant, IconButton } from "../../ui/button.tsx";
import { commandTooltip } from "../../workbench/command-button.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { useBreakpoints } from "../editor/code-marks.ts";
import { type StepSource, stepThrough } from "./stepping.ts";
import { t } from "./strings.ts";

interface StepButtonProps {
  source: StepSource;
  goal: StepGoal;
  /** Only the icon, for a list of calls. */
  isCompact?: boolean;
  variant?: ButtonVariant;
}

/** Leads from a call that is shown somewhere to its steps. */
export function StepButton({ source, goal, isCompact, variant }: StepButtonProps): ReactNode {
  const common = { icon: Footprints, onPress: () => void stepThrough(source, goal) };
  if (!isCompact)
    return (
      <Button {...common} variant={variant}>
        {t("thisCall")}
      </Button>
    );
  return <IconButton {...common} className="button-icon step-button" label={t("thisCall")} />;
}

/** Run passes breakpoints by, so whoever sets one is shown the button that does not. */
export function StartButton(): ReactNode {
  const hasBreakpoints = useBreakpoints((all) => Object.keys(all).length > 0);
  return (
    hasBreakpoints && (
      <Button
        icon={Footprints}
        aria-label={t("startShort")}
        tooltip={commandTooltip("steps.start")}
        onPress={() => runCommand("steps.start")}
      >
        <span className="run-label">{t("startShort")}</span>
      </Button>
    )
  );
}
