import { CircleCheck, CircleX, ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatNumber } from "../../i18n/format.ts";
import { Badge, EmptyState } from "../../ui/feedback.tsx";
import { Tree } from "../../ui/tree.tsx";
import { currentProjectId, openDocument } from "../../workbench/documents.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { t } from "./strings.ts";
import { useCodeProblems } from "./type-errors.ts";

export function ProblemsPanel(): ReactNode {
  const { problems } = useCodeProblems();
  const [selected, setSelected] = useState(new Set<string>());
  if (!problems) return <EmptyState icon={ListChecks} title={t("checking")} />;
  if (problems.length === 0)
    return (
      <EmptyState icon={CircleCheck} title={t("noProblems")}>
        {t("noProblemsHint")}
      </EmptyState>
    );
  const nodes = problems.map((problem, index) => ({
    id: String(index),
    name: problem.message,
    detail: `${problem.file}:${problem.line}:${problem.column}`,
    icon: CircleX,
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
  const count = useCodeProblems(({ problems }) => problems?.length ?? 0);
  return count > 0 && <Badge tone="danger">{formatNumber(count)}</Badge>;
}
