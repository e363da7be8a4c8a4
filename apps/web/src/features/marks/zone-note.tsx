import type { ReactNode } from "react";
import { ownTimeZone } from "../../i18n/format.ts";
import { t } from "./strings.ts";

/** Names the zone of a table's times once, for a reader in another. */
export function ZoneNote({ timeZone }: { timeZone: string }): ReactNode {
  if (timeZone === ownTimeZone()) return null;
  return <p className="muted small zone-note">{t("timesIn", { timeZone })}</p>;
}
