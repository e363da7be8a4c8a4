import type { ClassQuotas, Member } from "@howdah/protocol/classes";
import type { ReactNode } from "react";
import { formatBytes, formatDuration, formatNumber, formatTime } from "../../../i18n/format.ts";
import { Badge, ToneIcon } from "../../../ui/feedback.tsx";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import type { ClassTabProps } from "../class-tabs.ts";
import { MemberActions } from "./member-actions.tsx";
import { t } from "./strings.ts";

const NEARLY_USED_UP = 0.9;

/** `measure` gives what a student has used, as text and as a share of the quota. */
function usageColumn(title: string, measure: (member: Member) => [string, number]): Column<Member> {
  function cell(member: Member): ReactNode {
    const [text, share] = measure(member);
    if (member.role !== "student") return null;
    if (share < NEARLY_USED_UP) return text;
    return (
      <Badge tone="warning">
        <ToneIcon tone="warning" /> {text}
      </Badge>
    );
  }
  return { title, width: "8rem", isNumeric: true, cell };
}

interface MemberTableProps extends ClassTabProps {
  members: Member[];
  quotas: ClassQuotas;
}

export function MemberTable({ membership, members, quotas }: MemberTableProps): ReactNode {
  const columns: Column<Member>[] = [
    { title: t("id"), cell: ({ name }) => <span className="mono">{name}</span> },
    {
      title: t("fullName"),
      cell: ({ fullName, role }) => (
        <>
          {role !== "student" && <Badge tone="info">{t(role)}</Badge>} {fullName}
        </>
      ),
    },
    {
      title: t("signedIn"),
      width: "11rem",
      cell: ({ signedInAtMs }) =>
        signedInAtMs === null ? <span className="muted">{t("never")}</span> : formatTime(signedInAtMs),
    },
    usageColumn(t("files"), ({ usedBytes, usedEntries }) => [
      formatBytes(usedBytes),
      Math.max(usedBytes / quotas.maxBytes, usedEntries / quotas.maxEntries),
    ]),
    usageColumn(t("cpuToday"), ({ cpuMsToday }) => [
      formatDuration(cpuMsToday),
      cpuMsToday / (quotas.maxCpuMinutesPerDay * 60_000),
    ]),
    usageColumn(t("runsToday"), ({ runsToday }) => [
      formatNumber(runsToday),
      runsToday / quotas.maxRunsPerDay,
    ]),
    {
      title: t("actions"),
      width: "12rem",
      isNumeric: true,
      cell: (member) => <MemberActions membership={membership} member={member} />,
    },
  ];
  return <LongTable label={t("members")} rows={members} columns={columns} keyOf={({ id }) => id} />;
}
