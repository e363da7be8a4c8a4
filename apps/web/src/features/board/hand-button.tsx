import { Hand } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "../../ui/button.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { useClasses } from "../classes/memberships.ts";
import { followHand, useHand } from "./hand.ts";
import { t } from "./strings.ts";

export function HandButton(): ReactNode {
  const isStudent = useClasses().some(({ role }) => role === "student");
  useEffect(() => (isStudent ? followHand() : undefined), [isStudent]);
  const { place } = useHand();
  if (place === undefined) return null;
  return (
    <Button
      variant={place ? "primary" : "quiet"}
      className={place ? "" : "button-icon"}
      icon={Hand}
      aria-label={place ? `${t("handRaised")} #${place}` : t("raiseHand")}
      tooltip={place ? t("handPlace", { place }) : t("raiseHandNote")}
      onPress={() => runCommand(place ? "board.lower-hand" : "board.raise-hand")}
    >
      {place && `#${place}`}
    </Button>
  );
}
