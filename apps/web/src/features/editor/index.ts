import { BookOpen, FileCode, FileLock, TriangleAlert } from "lucide-react";
import { lazy } from "react";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { nameOf } from "../projects/tree/paths.ts";
import { commands } from "./commands.ts";
import { CursorPosition } from "./cursor-position.tsx";
import { loadMonaco, monacoComponent } from "./load-monaco.tsx";
import { ProblemCount, ProblemsPanel } from "./problems-panel.tsx";
import { followCurrentProject } from "./project-files.ts";
import { declarationRoute, referenceRoute } from "./routes.ts";
import { SaveStatus, UnsavedMark } from "./saving/save-status.tsx";
import { SourceDocument } from "./source-document.tsx";
import { t } from "./strings.ts";
import "./editor.css";

export const editor: Feature = {
  documents: [
    documentKind({
      route: sourceRoute,
      icon: FileCode,
      title: ({ path }) => nameOf(path),
      badge: UnsavedMark,
      component: SourceDocument,
      group: "main",
    }),
    documentKind({
      route: declarationRoute,
      icon: FileLock,
      title: ({ path }) => nameOf(path),
      component: monacoComponent("DeclarationEditor"),
      group: "main",
    }),
    documentKind({
      route: referenceRoute,
      icon: BookOpen,
      title: () => t("reference"),
      component: lazy(() => import("./reference/reference-document.tsx")),
      group: "side",
    }),
  ],
  bottomPanels: [
    {
      id: "problems",
      title: t("problems"),
      icon: TriangleAlert,
      component: ProblemsPanel,
      badge: ProblemCount,
    },
  ],
  status: [
    { place: "start", component: SaveStatus },
    { place: "end", component: CursorPosition },
  ],
  commands,
  start() {
    followCurrentProject();
    void loadMonaco();
  },
};
