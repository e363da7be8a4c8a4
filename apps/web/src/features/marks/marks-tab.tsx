import { classLabsTopic } from "@howdah/protocol/class-labs";
import { exportMarks, exportSubmissions } from "@howdah/protocol/marks";
import { ClipboardCheck, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { apiUrl } from "../../api/visit.ts";
import { language } from "../../i18n/language.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { SearchField, Select } from "../../ui/fields.tsx";
import { DropdownMenu } from "../../ui/menu.tsx";
import type { ClassTabProps } from "../classes/class-tabs.ts";
import { saveFile } from "../hdfs/save-file.ts";
import { AllMarks } from "./gradebook.tsx";
import { LabButtons } from "./lab-buttons.tsx";
import { LabMarks } from "./lab-marks.tsx";
import { t } from "./strings.ts";
import "./marks.css";

const ALL_LABS = 0;

export function MarksTab({ membership }: ClassTabProps): ReactNode {
  const classId = membership.id;
  const { data, error } = useTopic(classLabsTopic, { classId });
  const [chosenId, setChosenId] = useState<number>();
  const [search, setSearch] = useState("");
  if (!data) return error ? <ErrorState error={error} /> : <Loading />;
  const labs = data.filter(({ isInGradebook }) => isInGradebook);
  if (labs.length === 0) {
    return (
      <EmptyState icon={ClipboardCheck} title={t("noLabs")}>
        {t("noLabsNote")}
      </EmptyState>
    );
  }

  const lab = chosenId === undefined ? labs.at(-1) : labs.find(({ id }) => id === chosenId);
  const input = { params: { classId }, query: { labId: lab?.id, language } };
  const exports = [
    { id: "csv", title: t("exportMarks"), run: () => saveFile(apiUrl(exportMarks, input)) },
    { id: "zip", title: t("exportSubmissions"), run: () => saveFile(apiUrl(exportSubmissions, input)) },
  ];
  const options = [
    { id: ALL_LABS, label: t("allLabs") },
    ...labs.map(({ id, title }) => ({ id, label: title[language] })),
  ];
  return (
    <>
      <div className="toolbar">
        <Select
          className="class-lab-picker"
          label={t("lab")}
          hideLabel
          options={options}
          value={lab?.id ?? ALL_LABS}
          onChange={setChosenId}
        />
        {lab && <LabButtons lab={lab} membership={membership} />}
        <DropdownMenu entries={() => exports}>
          <Button icon={Download}>{t("export")}</Button>
        </DropdownMenu>
        <span className="grow" />
        <SearchField label={t("find")} value={search} onChange={setSearch} />
      </div>
      {lab ? (
        <LabMarks lab={lab} timeZone={membership.timeZone} search={search} />
      ) : (
        <AllMarks classId={classId} search={search} />
      )}
    </>
  );
}
