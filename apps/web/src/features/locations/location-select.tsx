import type { ReactNode } from "react";
import { Select } from "../../ui/fields.tsx";
import { locationNames, locationTitle, useClusters } from "./clusters.ts";
import { t } from "./strings.ts";

interface LocationSelectProps {
  value: string;
  onChange(location: string): void;
  hideLabel?: boolean;
  className?: string;
}

/** Shows only where there is a choice. A location that this server lacks stays in sight until it is changed. */
export function LocationSelect(props: LocationSelectProps): ReactNode {
  const names = [...new Set([...locationNames(useClusters()), props.value])];
  const options = names.map((id) => ({ id, label: locationTitle(id) }));
  return names.length > 1 && <Select label={t("location")} options={options} {...props} />;
}
