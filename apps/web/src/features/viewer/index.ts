import type { Feature } from "../../workbench/feature.ts";

export const viewer: Feature = {};
