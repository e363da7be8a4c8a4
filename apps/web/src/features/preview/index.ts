import { Eye } from "lucide-react";
import type { Feature } from "../../workbench/feature.ts";
import { PreviewPanel } from "./preview-panel.tsx";
import { errors, t } from "./strings.ts";
import { PANEL_ID } from "./use-preview.ts";
import "./preview.css";

export const preview: Feature = {
  bottomPanels: [{ id: PANEL_ID, title: t("title"), icon: Eye, component: PreviewPanel }],
  errors,
};
