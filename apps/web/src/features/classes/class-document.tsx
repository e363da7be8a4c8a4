import { School } from "lucide-react";
import type { ReactNode } from "react";
import { Boundary } from "../../ui/boundary.tsx";
import { EmptyState } from "../../ui/feedback.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import type { DocumentProps } from "../../workbench/feature.ts";
import { classTabs } from "./class-tabs.ts";
import { useClasses } from "./memberships.ts";
import { t } from "./strings.ts";

export function ClassDocument({ params, place, setPlace }: DocumentProps<"classId">): ReactNode {
  const membership = useClasses().find(({ id }) => id === Number(params.classId));
  if (!membership || membership.role === "student")
    return <EmptyState icon={School} title={t("notYourClass")} />;

  const tabs = classTabs
    .filter(({ isForTeachers }) => !isForTeachers || membership.role === "teacher")
    .map(({ id, title, component: Content }) => ({
      id,
      title,
      content: (
        <Boundary>
          <Content membership={membership} />
        </Boundary>
      ),
    }));
  const shown = tabs.find(({ id }) => id === place.tab) ?? tabs[0]!;
  return (
    <Tabs label={membership.name} tabs={tabs} selected={shown.id} onSelect={(tab) => setPlace({ tab })} />
  );
}
