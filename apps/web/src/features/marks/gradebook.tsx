import { type Gradebook, getGradebook } from "@howdah/protocol/marks";
import { useQuery } from "@tanstack/react-query";
import type { CSSProperties, ReactNode } from "react";
import { call } from "../../api/client.ts";
import { language } from "../../i18n/language.ts";
import { ErrorState, Loading } from "../../ui/feedback.tsx";
import { type Column, LongTable } from "../../ui/long-table.tsx";
import { matchesPerson, PersonName } from "../classes/person-name.tsx";
import { t } from "./strings.ts";

const REFRESH_MS = 15_000;

export function AllMarks({ classId, search }: { classId: number; search: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["gradebook", classId],
    queryFn: ({ signal }) => call(getGradebook, { params: { classId }, signal }),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  const columns: Column<Gradebook["students"][number]>[] = [
    { title: t("student"), width: "15rem", cell: (student) => <PersonName person={student} /> },
    { title: t("total"), width: "5rem", isNumeric: true, cell: ({ total }) => <strong>{total}</strong> },
    ...data.labs.map(({ title, maxPoints }, index) => ({
      title: `${title[language]} (${maxPoints})`,
      isNumeric: true,
      cell: ({ points }: { points: (number | null)[] }) => points[index] ?? "–",
    })),
  ];
  return (
    <div className="fill gradebook" style={{ "--labs": data.labs.length } as CSSProperties}>
      <LongTable
        label={t("marks")}
        rows={data.students.filter((student) => matchesPerson(student, search))}
        columns={columns}
        keyOf={({ id }) => id}
      />
    </div>
  );
}
