import type { Feature } from "../../workbench/feature.ts";

export const editor: Feature = {};
