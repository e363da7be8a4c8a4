import type { Feature } from "../../workbench/feature.ts";
import { followCurrentProject } from "./project-files.ts";

export const editor: Feature = { start: followCurrentProject };
