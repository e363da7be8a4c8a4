import type { Mark } from "@howdah/protocol/marks";
import { t } from "./strings.ts";

/** Missing for work that was on time. */
export function latenessOf({ counted, isOverridden }: Mark): string | undefined {
  if (!counted?.daysLate) return undefined;
  const days = t("daysLate", { count: counted.daysLate });
  return counted.penaltyPercent > 0 && !isOverridden ? `${days} (−${counted.penaltyPercent}%)` : days;
}
