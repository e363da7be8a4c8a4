import { Vibrate } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { commandTooltip } from "../../workbench/command-button.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { t } from "./strings.ts";

export function ShakeButton(): ReactNode {
  return (
    <Button
      icon={Vibrate}
      aria-label={t("shake")}
      tooltip={commandTooltip("coach.shake")}
      onPress={() => runCommand("coach.shake")}
    >
      <span className="run-label">{t("shake")}</span>
    </Button>
  );
}
