import { BookOpen, GraduationCap, ListChecks, Send } from "lucide-react";
import { lazy } from "react";
import { type Command, documentKind, type Feature } from "../../workbench/feature.ts";
import { check, showLab, submit } from "./actions.ts";
import { errors } from "./errors.ts";
import { CheckButton, LabsButton, showLabList } from "./lab-buttons.tsx";
import { currentLab, followMyLabs } from "./my-labs.ts";
import { labRoute } from "./routes.ts";
import { t } from "./strings.ts";

const ofLab = {
  category: t("lab"),
  menus: ["run"],
  group: "lab",
  when: () => !!currentLab(),
} satisfies Partial<Command>;

export const labs: Feature = {
  documents: [
    documentKind({
      route: labRoute,
      icon: BookOpen,
      title: () => t("handout"),
      component: lazy(async () => ({ default: (await import("./lab-document.tsx")).LabDocument })),
      group: "guide",
    }),
  ],
  toolbar: [
    { place: "start", component: LabsButton },
    { place: "center", component: CheckButton },
  ],
  commands: [
    {
      id: "labs.list",
      title: t("openLab"),
      icon: GraduationCap,
      menus: ["file", "help"],
      group: "labs",
      run: showLabList,
    },
    {
      ...ofLab,
      id: "labs.handout",
      title: t("showHandout"),
      icon: BookOpen,
      run: () => showLab(currentLab()!.id, "task"),
    },
    { ...ofLab, id: "labs.check", title: t("checkWork"), icon: ListChecks, run: () => check(currentLab()!) },
    {
      ...ofLab,
      id: "labs.submit",
      title: t("submitWork"),
      icon: Send,
      when: () => !!currentLab()?.inClass,
      run: () => submit(currentLab()!),
    },
  ],
  errors,
  start: followMyLabs,
};
