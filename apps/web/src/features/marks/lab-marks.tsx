import type { ClassLab } from "@howdah/protocol/class-labs";
import { labMarksTopic, type StudentMark } from "@howdah/protocol/marks";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { formatInZone } from "../../i18n/format.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Badge, ErrorState, Loading, Notice } from "../../ui/feedback.tsx";
import { type Column, LongTable } from "../../ui/long-table.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { matchesPerson, PersonName } from "../classes/person-name.tsx";
import { showSubmission } from "../labs/result/submission-dialog.tsx";
import { OverrideDialog } from "./dialogs.tsx";
import { latenessOf } from "./lateness.ts";
import { t } from "./strings.ts";
import { ZoneNote } from "./zone-note.tsx";

function Notes({ student }: { student: StudentMark }): ReactNode {
  const { isOverridden, pending, comment } = student;
  const lateness = latenessOf(student);
  return (
    <div className="row">
      {isOverridden && <Badge tone="info">{t("overridden")}</Badge>}
      {lateness && <Badge tone="warning">{lateness}</Badge>}
      {pending && <Badge>{t(pending)}</Badge>}
      <span className="truncate" title={comment}>
        {comment}
      </span>
    </div>
  );
}

function columnsOf(lab: ClassLab, timeZone: string): Column<StudentMark>[] {
  return [
    { title: t("student"), width: "15rem", cell: (student) => <PersonName person={student} /> },
    {
      title: t("submitted"),
      width: "13rem",
      cell: ({ counted }) =>
        counted ? (
          <Button variant="link" onPress={() => showSubmission(counted.id, timeZone)}>
            {formatInZone(counted.submittedAtMs, timeZone)}
          </Button>
        ) : (
          <span className="muted">{t("notSubmitted")}</span>
        ),
    },
    { title: t("points"), width: "5rem", isNumeric: true, cell: ({ counted }) => counted?.points },
    {
      title: t("markOutOf", { maxPoints: lab.maxPoints }),
      width: "8.5rem",
      isNumeric: true,
      cell: (student) => (
        <div className="row mark">
          <strong>{student.points ?? "–"}</strong>
          <IconButton
            icon={Pencil}
            label={t("overrideOf", { name: student.name })}
            tooltip={t("override")}
            onPress={() =>
              showOverlay((close) => <OverrideDialog lab={lab} student={student} close={close} />)
            }
          />
        </div>
      ),
    },
    { title: t("notes"), cell: (student) => <Notes student={student} /> },
  ];
}

interface LabMarksProps {
  lab: ClassLab;
  timeZone: string;
  search: string;
}

export function LabMarks({ lab, timeZone, search }: LabMarksProps): ReactNode {
  const { data, error } = useTopic(labMarksTopic, { classId: lab.classId, labId: lab.id });
  const students = data ?? [];
  const markingCount = students.filter(({ pending }) => pending === "marking").length;
  const staleCount = students.filter(({ pending }) => pending !== null).length - markingCount;
  return (
    <>
      {markingCount > 0 && <Notice tone="info">{t("markingCount", { count: markingCount })}</Notice>}
      {staleCount > 0 && <Notice tone="warning">{t("staleCount", { count: staleCount })}</Notice>}
      {!data && (error ? <ErrorState error={error} /> : <Loading />)}
      {data && <ZoneNote timeZone={timeZone} />}
      {data && (
        <LongTable
          label={t("marks")}
          rows={students.filter((student) => matchesPerson(student, search))}
          columns={columnsOf(lab, timeZone)}
          keyOf={({ id }) => id}
        />
      )}
    </>
  );
}
