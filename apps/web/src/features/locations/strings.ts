import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    location: "Location",
    locations: "Locations",
    manage: "Locations…",
    builtIn: "Built-in",
  },
  {
    location: "位置",
    locations: "位置",
    manage: "管理位置…",
    builtIn: "內建",
  },
);
