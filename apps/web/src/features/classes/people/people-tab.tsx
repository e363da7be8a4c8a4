import { classTopic } from "@howdah/protocol/classes";
import { Ellipsis, Printer, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTopic } from "../../../api/use-topic.ts";
import { confirm } from "../../../ui/ask.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { SearchField } from "../../../ui/fields.tsx";
import { DropdownMenu, type MenuEntry } from "../../../ui/menu.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt } from "../../../ui/toast.tsx";
import type { ClassTabProps } from "../class-tabs.ts";
import { matchesPerson } from "../person-name.tsx";
import { RosterDialog } from "../roster/roster-dialog.tsx";
import { AddStaffDialog } from "./add-person-dialog.tsx";
import { resetAndShow } from "./member-actions.tsx";
import { MemberTable } from "./member-table.tsx";
import { t } from "./strings.ts";
import { WayIn } from "./way-in.tsx";

export function PeopleTab({ membership }: ClassTabProps): ReactNode {
  const classId = membership.id;
  const { data, error } = useTopic(classTopic, { classId });
  const [search, setSearch] = useState("");
  if (error) return <ErrorState error={error} />;
  if (!data) return <Loading />;

  const students = data.members.filter(({ role }) => role === "student");
  const unseen = students.filter(({ signedInAtMs }) => signedInAtMs === null);
  const found = data.members.filter((member) => matchesPerson(member, search));

  async function reprint(): Promise<void> {
    const question = { title: t("reprintTitle"), message: t("reprintHint", { count: unseen.length }) };
    if (await confirm({ ...question, confirmLabel: t("reprintLabel") })) await resetAndShow(classId, unseen);
  }
  const entries = (): MenuEntry[] => [
    {
      id: "reprint",
      title: t("reprint"),
      icon: Printer,
      isDisabled: unseen.length === 0,
      run: () => attempt(reprint),
    },
  ];

  return (
    <div className="fill class-people">
      <WayIn membership={membership} code={data.code} />
      <div className="toolbar">
        <SearchField label={t("find")} value={search} onChange={setSearch} />
        <span className="grow muted">{t("students", { count: students.length })}</span>
        {membership.role === "teacher" && (
          <>
            <Button
              variant="primary"
              icon={UserPlus}
              onPress={() => showOverlay((close) => <RosterDialog classId={classId} close={close} />)}
            >
              {t("addStudents")}
            </Button>
            <Button
              onPress={() => showOverlay((close) => <AddStaffDialog classId={classId} close={close} />)}
            >
              {t("addStaff")}
            </Button>
          </>
        )}
        <DropdownMenu entries={entries}>
          <IconButton icon={Ellipsis} label={t("more")} />
        </DropdownMenu>
      </div>
      <MemberTable membership={membership} members={found} quotas={data.quotas} />
      {students.length === 0 && (
        <EmptyState icon={Users} title={t("noStudents")}>
          {t("noStudentsHint")}
        </EmptyState>
      )}
    </div>
  );
}
