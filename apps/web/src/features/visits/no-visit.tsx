import { UserRoundX } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/feedback.tsx";
import { t } from "./strings.ts";

export function NoVisit(): ReactNode {
  return (
    <main className="fill">
      <EmptyState icon={UserRoundX} title={t("notYourStudent")} actions={<a href="/">{t("ownWork")}</a>} />
    </main>
  );
}
