import { School } from "lucide-react";
import { lazy } from "react";
import { currentUser } from "../../api/session.ts";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { classRoute } from "../../workbench/routes.ts";
import { ClassMenu } from "./class-menu.tsx";
import { commands } from "./commands.tsx";
import { errors } from "./errors.ts";
import { t } from "./strings.ts";
import "./classes.css";

export const classes: Feature = {
  documents: [
    documentKind({
      route: classRoute,
      icon: School,
      title: ({ classId }) =>
        currentUser().classes.find(({ id }) => id === Number(classId))?.name ?? t("class"),
      component: lazy(async () => ({ default: (await import("./class-document.tsx")).ClassDocument })),
      group: "main",
      standsAlone: true,
    }),
  ],
  toolbar: [{ place: "start", component: ClassMenu }],
  commands,
  errors,
};
