import { SquareTerminal } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench/feature.ts";
import { showBottomPanel } from "../../workbench/panels.ts";
import { useFocusRequest } from "./focus-request.ts";
import { errors, t } from "./strings.ts";

export const terminal: Feature = {
  bottomPanels: [
    {
      id: "terminal",
      title: t("terminal"),
      icon: SquareTerminal,
      component: lazy(async () => (await import("./terminal-panel.tsx")).loadTerminalPanel()),
    },
  ],
  commands: [
    {
      id: "terminal.show",
      title: t("show"),
      icon: SquareTerminal,
      shortcut: "Mod+`",
      menus: ["view"],
      group: "layout",
      run() {
        showBottomPanel("terminal");
        useFocusRequest.setState(true);
      },
    },
  ],
  errors,
};
