import { Vibrate } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench/feature.ts";
import { t as runs } from "../runs/strings.ts";
import { ShakeButton } from "./shake-button.tsx";
import { isShaking, startShake, stopShake } from "./shaking.ts";
import { errors, t } from "./strings.ts";

const inRunMenu = { category: runs("category"), menus: ["run" as const], group: "shake" };

export const coach: Feature = {
  toolbar: [{ place: "center", component: ShakeButton }],
  bottomPanels: [
    {
      id: "shake",
      title: t("shake"),
      icon: Vibrate,
      component: lazy(async () => ({ default: (await import("./shake-panel.tsx")).ShakePanel })),
    },
  ],
  commands: [
    { ...inRunMenu, id: "coach.shake", title: t("command"), icon: Vibrate, run: startShake },
    { ...inRunMenu, id: "coach.stop", title: t("stop"), when: () => isShaking(), run: stopShake },
  ],
  errors,
};
