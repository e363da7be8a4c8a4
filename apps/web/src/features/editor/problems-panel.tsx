import { explain, isNote } from "@howdah/protocol/diagnoses/explain";
import { CircleCheck, CircleX, Info, ListChecks, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatNumber } from "../../i18n/format.ts";
import { language } from "../../i18n/language.ts";
import { Badge, EmptyState } from "../../ui/feedback.tsx";
import { Tree } from "../../ui/tree.tsx";
import { currentProjectId, openDocument } from "../../workbench/documents.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { t } from "./strings.ts";
import { useCodeAdvice, useCodeProblems } from "./type-errors.ts";

export function ProblemsPanel(): ReactNode {
  const { problems } = useCodeProblems();
  const { advice } = useCodeAdvice();
  const [selected, setSelected] = useState(new Set<string>());
  if (!problems) return <EmptyState icon={ListChecks} title={t("checking")} />;
  if (problems.length + advice.length === 0)
    return (
      <EmptyState icon={CircleCheck} title={t("noProblems")}>
        {t("noProblemsHint")}
      </EmptyState>
    );
  const entries = [
    ...problems.map((problem) => ({ problem, icon: CircleX })),
    ...advice.map((each) => ({
      problem: { ...each.place!, message: explain(each, language).found },
      icon: isNote(each) ? Info : TriangleAlert,
    })),
  ];
  const nodes = entries.map(({ problem, icon }, index) => ({
    id: String(index),
    name: problem.message,
    detail: `${problem.file}:${problem.line}:${problem.column}`,
    icon,
    isFolder: false,
    problem,
  }));
  return (
    <div className="fill problems">
      <Tree
        label={t("problems")}
        roots={nodes}
        childrenOf={() => []}
        expanded={new Set()}
        onExpandedChange={() => {}}
        selected={selected}
        onSelectedChange={setSelected}
        onOpen={({ problem: { file, line, column } }) =>
          openDocument(sourceRoute.url({ projectId: currentProjectId()!, path: file }, { line, column }))
        }
      />
    </div>
  );
}

export function ProblemCount(): ReactNode {
  const errors = useCodeProblems(({ problems }) => problems?.length ?? 0);
  const count = errors + useCodeAdvice(({ advice }) => advice.length);
  return count > 0 && <Badge tone={errors > 0 ? "danger" : "warning"}>{formatNumber(count)}</Badge>;
}
