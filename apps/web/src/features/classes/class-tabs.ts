import type { Membership } from "@howdah/protocol/classes";
import { type ComponentType, lazy } from "react";
import { t as board } from "../board/strings.ts";
import { t as labs } from "../labs/strings.ts";
import { t } from "./strings.ts";

export interface ClassTabProps {
  /** The class, with the viewer's role: teacher or assistant. */
  membership: Membership;
}

interface ClassTab {
  id: string;
  title: string;
  component: ComponentType<ClassTabProps>;
  isForTeachers?: boolean;
}

export const classTabs: ClassTab[] = [
  {
    id: "people",
    title: t("people"),
    component: lazy(async () => ({ default: (await import("./people/people-tab.tsx")).PeopleTab })),
  },
  {
    id: "labs",
    title: labs("labs"),
    component: lazy(async () => ({ default: (await import("../labs/teaching/labs-tab.tsx")).LabsTab })),
  },
  {
    id: "board",
    title: board("board"),
    component: lazy(async () => ({ default: (await import("../board/board-tab.tsx")).BoardTab })),
  },
  {
    id: "marks",
    title: t("marks"),
    component: lazy(async () => ({ default: (await import("../marks/marks-tab.tsx")).MarksTab })),
  },
  {
    id: "data-sets",
    title: t("dataSets"),
    component: lazy(async () => ({ default: (await import("./data-sets/data-sets-tab.tsx")).DataSetsTab })),
  },
  {
    id: "settings",
    title: t("settings"),
    component: lazy(async () => ({ default: (await import("./settings/settings-tab.tsx")).SettingsTab })),
    isForTeachers: true,
  },
];
