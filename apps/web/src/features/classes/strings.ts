import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  { class: "Class", people: "People", notYourClass: "You do not teach this class" },
  { class: "班級", people: "成員", notYourClass: "你不是這個班級的教師或助教" },
);
