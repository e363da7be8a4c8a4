import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { locationTitle } from "../../locations/clusters.ts";
import { t } from "../strings.ts";

export function LocationLabel({ location }: { location: string }): ReactNode {
  return (
    <span className="location-label" title={t("location")}>
      <Server /> {locationTitle(location)}
    </span>
  );
}
