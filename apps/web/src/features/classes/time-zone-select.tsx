import type { ReactNode } from "react";
import { Select } from "../../ui/fields.tsx";
import { t } from "./strings.ts";

export function TimeZoneSelect(props: { value: string; onChange(timeZone: string): void }): ReactNode {
  // A browser's list may lack UTC, and the name by which another browser knows a zone.
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", props.value])].sort();
  return <Select label={t("timeZone")} options={zones.map((id) => ({ id, label: id }))} {...props} />;
}
