import type { BoardStudent } from "@howdah/protocol/board";
import { CircleCheck, Hand, Moon, Pencil, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "../../i18n/format.ts";
import { Badge } from "../../ui/feedback.tsx";
import { type Column, LongTable } from "../../ui/long-table.tsx";
import { StateBadge } from "../runs/parts/state-badge.tsx";
import { t } from "./board-strings.ts";
import { wordsOf } from "./mistake-words.ts";
import { t as common } from "./strings.ts";
import { WorkLink } from "./work-link.tsx";

const LOOKS = {
  stuck: { tone: "danger", Icon: TriangleAlert },
  working: { tone: "info", Icon: Pencil },
  passing: { tone: "success", Icon: CircleCheck },
  idle: { tone: undefined, Icon: Moon },
} as const;

function Status({ student: { status, projectId } }: { student: BoardStudent }): ReactNode {
  const { tone, Icon } = LOOKS[status];
  if (status === "idle" && projectId === null) return <span className="muted">{t("notStarted")}</span>;
  return (
    <Badge tone={tone}>
      <Icon /> {t(status)}
    </Badge>
  );
}

function Who({ student }: { student: BoardStudent }): ReactNode {
  const presence = t(student.isOnline ? "online" : "offline");
  return (
    <div className="row">
      <span
        className="presence"
        data-online={student.isOnline}
        role="img"
        aria-label={presence}
        title={presence}
      />
      <WorkLink student={student} />
      {student.handRaisedAtMs !== null && (
        <Hand className="text-warning" role="img" aria-label={common("handRaised")} />
      )}
    </div>
  );
}

function Mistakes({ student: { mistakes } }: { student: BoardStudent }): ReactNode {
  const found = mistakes.map((mistake) => wordsOf(mistake).found);
  return <span title={found.join("\n")}>{found.join(" · ")}</span>;
}

const checkColumn: Column<BoardStudent> = {
  title: t("check"),
  width: "4.5rem",
  cell: ({ lastCheck }) => lastCheck && `${lastCheck.points} / ${lastCheck.maxPoints}`,
};

const columns: Column<BoardStudent>[] = [
  { title: t("student"), width: "14rem", cell: (student) => <Who student={student} /> },
  { title: t("status"), width: "7.2rem", cell: (student) => <Status student={student} /> },
  checkColumn,
  {
    title: t("lastRun"),
    width: "8.2rem",
    cell: ({ lastRunState }) => lastRunState && <StateBadge state={lastRunState} />,
  },
  {
    title: t("active"),
    width: "6rem",
    cell: ({ activeAtMs }) => activeAtMs && <span className="muted">{formatTime(activeAtMs)}</span>,
  },
  { title: t("mistake"), cell: (student) => <Mistakes student={student} /> },
];

/** In the roster's order, so that no row moves under the pointer. */
export function StudentTable({ students, hasLab }: { students: BoardStudent[]; hasLab: boolean }): ReactNode {
  return (
    <LongTable
      label={t("students")}
      rows={students}
      columns={columns.filter((column) => hasLab || column !== checkColumn)}
      keyOf={({ id }) => id}
    />
  );
}
