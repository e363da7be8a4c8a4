import type { Feature } from "../../workbench/feature.ts";
import { VisitBanner } from "./visit-banner.tsx";

export const visits: Feature = { banners: [VisitBanner] };
