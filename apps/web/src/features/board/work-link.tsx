import type { BoardStudent } from "@howdah/protocol/board";
import type { ReactNode } from "react";
import { projectRoute, sourceRoute, visitUrl } from "../../workbench/routes.ts";
import { PersonName } from "../classes/person-name.tsx";
import { t } from "./board-strings.ts";

function urlOfWork(projectId: number | null, mistakes: BoardStudent["mistakes"]): string {
  if (projectId === null) return "/";
  const place = mistakes.find((mistake) => mistake.place)?.place;
  if (!place) return projectRoute.url({ projectId });
  return sourceRoute.url({ projectId, path: place.file }, { line: place.line, column: place.column });
}

/** Opens the student's workbench beside the board, at the line of their mistake, with their last run below. */
export function WorkLink({ student }: { student: BoardStudent }): ReactNode {
  return (
    <a
      className="work-link truncate"
      href={visitUrl(student.id, urlOfWork(student.projectId, student.mistakes))}
      target="_blank"
      title={t("openWork")}
      rel="noopener"
    >
      <PersonName person={student} />
    </a>
  );
}
