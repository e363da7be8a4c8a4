import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "../../../ui/feedback.tsx";
import { t } from "./strings.ts";

export function NoSuchJob({ jobId }: { jobId: string }): ReactNode {
  return (
    <EmptyState icon={SearchX} title={t("jobNotFound")}>
      {t("jobNotFoundHint", { jobId })}
    </EmptyState>
  );
}
