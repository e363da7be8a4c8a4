import type { ReactNode } from "react";
import { t } from "./strings.ts";

/** Names the zone of a table's times once, for a reader in another. */
export function ZoneNote({ timeZone }: { timeZone: string }): ReactNode {
  if (timeZone === Intl.DateTimeFormat().resolvedOptions().timeZone) return null;
  return <p className="muted small zone-note">{t("timesIn", { timeZone })}</p>;
}
