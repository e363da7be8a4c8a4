import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../strings.ts";

export function LocationLabel({ location }: { location: string }): ReactNode {
  return (
    <span className="location-label" title={t("location")}>
      <Server /> {location === BUILT_IN_LOCATION ? t(location) : location}
    </span>
  );
}
