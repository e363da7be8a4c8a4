import { defineStrings } from "../../i18n/define-strings.ts";

/** What the first load needs: the tab's title, and the student's side. */
export const t = defineStrings(
  {
    board: "Live board",
    raiseHand: "Raise hand",
    raiseHandNote: "Ask the teacher or an assistant for help",
    lowerHand: "Lower hand",
    handRaised: "Hand raised",
    handPlace: "Number {{place}} in line. Press to lower your hand",
  },
  {
    board: "即時看板",
    raiseHand: "舉手",
    raiseHandNote: "請老師或助教協助",
    lowerHand: "放下手",
    handRaised: "已舉手",
    handPlace: "目前排第 {{place}} 位。按一下即可放下",
  },
);
