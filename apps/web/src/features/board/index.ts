import { Hand } from "lucide-react";
import type { Feature } from "../../workbench/feature.ts";
import { setHand, useHand } from "./hand.ts";
import { HandButton } from "./hand-button.tsx";
import { t } from "./strings.ts";

/** The student's side. The board itself is a tab of the class page. */
export const board: Feature = {
  toolbar: [{ place: "start", component: HandButton }],
  commands: [
    {
      id: "board.raise-hand",
      title: t("raiseHand"),
      icon: Hand,
      when: () => useHand.getState().place === null,
      run: () => setHand(true),
    },
    {
      id: "board.lower-hand",
      title: t("lowerHand"),
      when: () => !!useHand.getState().place,
      run: () => setHand(false),
    },
  ],
};
