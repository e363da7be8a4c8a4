import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { explain, isNote } from "@howdah/protocol/diagnoses/explain";
import type { ReactNode } from "react";
import { language } from "../../../i18n/language.ts";
import { Facts } from "../../../ui/facts.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { HdfsLink } from "../parts/document-link.tsx";
import { SourceLink } from "./source-link.tsx";
import { t } from "./strings.ts";

interface AdviceCardProps {
  advice: Advice;
  projectId: number | null;
  /** The evidence. */
  children?: ReactNode;
}

export function AdviceCard({ advice, projectId, children }: AdviceCardProps): ReactNode {
  const { place, path } = advice;
  const words = explain(advice, language);
  return (
    <Notice tone={isNote(advice) ? "info" : "warning"}>
      <div className="problem">
        <strong>{words.found}</strong>
        {children}
        <p>{words.advice}</p>
        <Facts
          rows={[
            [t("code"), place && <SourceLink key="code" projectId={projectId} place={place} />],
            ["HDFS", path && <HdfsLink key="path" path={path} />],
          ]}
        />
      </div>
    </Notice>
  );
}
