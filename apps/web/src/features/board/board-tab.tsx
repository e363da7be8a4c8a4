import { type Board, boardTopic, type Mistake, type StudentStatus } from "@howdah/protocol/board";
import { SearchX, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { language } from "../../i18n/language.ts";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { SearchField, Segmented, Select } from "../../ui/fields.tsx";
import type { ClassTabProps } from "../classes/class-tabs.ts";
import { matchesPerson } from "../classes/person-name.tsx";
import { useMyLabs } from "../labs/my-labs.ts";
import { t } from "./board-strings.ts";
import { groupByMistake } from "./mistake-groups.ts";
import { MistakeList, Queue, RaisedHands } from "./side-lists.tsx";
import { StudentTable } from "./student-table.tsx";
import "./board.css";

const ANY_PROJECT = 0;
const FILTERS = ["all", "stuck", "working", "passing", "idle"] as const;

export function BoardTab({ membership }: ClassTabProps): ReactNode {
  const classId = membership.id;
  const { labs = [] } = useMyLabs();
  const own = labs.filter(({ inClass, isReleased }) => inClass?.id === classId && isReleased);
  const options = [
    { id: ANY_PROJECT, label: t("anyProject") },
    ...[...own, ...labs.filter(({ inClass }) => !inClass)].map(({ id, title }) => ({
      id,
      label: title[language],
    })),
  ];
  const [chosenId, setChosenId] = useState<number>();
  const labId =
    options.find(({ id }) => id === chosenId)?.id ?? Math.max(ANY_PROJECT, ...own.map(({ id }) => id));
  const { data: board, error } = useTopic(boardTopic, { classId, labId: labId || undefined });

  const [status, setStatus] = useState<StudentStatus | "all">("all");
  const [search, setSearch] = useState("");
  const students = board?.students ?? [];
  const withStatus = (wanted: typeof status): Board["students"] =>
    students.filter((student) => wanted === "all" || student.status === wanted);
  return (
    <>
      <div className="toolbar">
        <Select
          className="class-lab-picker"
          label={t("lab")}
          hideLabel
          options={options}
          value={labId}
          onChange={setChosenId}
        />
        <Segmented
          label={t("show")}
          options={FILTERS.map((id) => ({ id, label: `${t(id)} ${withStatus(id).length}` }))}
          value={status}
          onChange={setStatus}
        />
        <span className="grow muted">
          {t("onlineCount", { count: students.filter(({ isOnline }) => isOnline).length })}
        </span>
        <SearchField label={t("find")} value={search} onChange={setSearch} />
      </div>
      {board ? (
        <BoardView
          classId={classId}
          board={board}
          hasLab={labId !== ANY_PROJECT}
          found={withStatus(status).filter((student) => matchesPerson(student, search))}
        />
      ) : error ? (
        <ErrorState error={error} />
      ) : (
        <Loading />
      )}
    </>
  );
}

interface BoardViewProps {
  classId: number;
  board: Board;
  hasLab: boolean;
  found: Board["students"];
}

function BoardView({ classId, board, hasLab, found }: BoardViewProps): ReactNode {
  const [chosenId, setChosenId] = useState<Mistake["id"]>();
  if (board.students.length === 0) {
    return (
      <EmptyState icon={Users} title={t("noStudents")}>
        {t("noStudentsNote")}
      </EmptyState>
    );
  }
  const groups = groupByMistake(board.students);
  // When its last student has mended it, the choice goes with the group.
  const chosen = groups.find(({ id }) => id === chosenId)?.id;
  const shown = found.filter(({ mistakes }) => !chosen || mistakes.some(({ id }) => id === chosen));
  return (
    <div className="board">
      <div className="fill">
        {shown.length > 0 ? (
          <StudentTable students={shown} hasLab={hasLab} />
        ) : (
          <EmptyState icon={SearchX} title={t("noMatch")} />
        )}
      </div>
      <div className="board-side scroll">
        <RaisedHands classId={classId} students={board.students} />
        <MistakeList groups={groups} chosen={chosen} onChoose={setChosenId} />
        <Queue classId={classId} board={board} />
      </div>
    </div>
  );
}
