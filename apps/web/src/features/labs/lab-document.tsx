import { type LabState, labTopic } from "@howdah/protocol/labs";
import { ArrowRight, Ellipsis, FolderOpen, Send } from "lucide-react";
import type { ReactNode } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { language } from "../../i18n/language.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { IconButton } from "../../ui/button.tsx";
import { ErrorState, Loading, Notice } from "../../ui/feedback.tsx";
import { DropdownMenu } from "../../ui/menu.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { attempt } from "../../ui/toast.tsx";
import { useProjectId } from "../../workbench/documents.ts";
import type { DocumentProps } from "../../workbench/feature.ts";
import { OwnMark } from "../marks/own-mark.tsx";
import { type LabTab, openLab, startAgain, submit, takeInputs } from "./actions.ts";
import { Handout, JavaTwin } from "./handout.tsx";
import { Deadline, LabStatus } from "./lab-status.tsx";
import { useMyLabs, useNextLab } from "./my-labs.ts";
import { LatestResult } from "./result/latest-result.tsx";
import { Submissions } from "./result/submissions.tsx";
import { t } from "./strings.ts";
import "./labs.css";

export function LabDocument({ params, place, setPlace }: DocumentProps<"labId">): ReactNode {
  const labId = Number(params.labId);
  // A lab that is withdrawn and released again needs a new subscription.
  const isListed = useMyLabs(({ labs }) => labs?.some(({ id }) => id === labId) ?? true);
  return (
    <FollowedLab
      key={String(isListed)}
      labId={labId}
      selected={place.tab}
      onSelect={(tab) => setPlace({ tab })}
    />
  );
}

interface FollowedLabProps {
  labId: number;
  selected: string | undefined;
  onSelect(tab: LabTab): void;
}

function FollowedLab({ labId, selected, onSelect }: FollowedLabProps): ReactNode {
  const { data: state, error } = useTopic(labTopic, { labId });
  if (!state) return error ? <ErrorState error={error} /> : <Loading />;

  const { lab, content, isCorrected } = state;
  const tabs: { id: LabTab; title: string; content: ReactNode }[] = [
    { id: "task", title: t("task"), content: <Handout state={state} /> },
    { id: "result", title: t("result"), content: <LatestResult state={state} /> },
  ];
  if (lab.inClass)
    tabs.push({ id: "submissions", title: t("submissions"), content: <Submissions state={state} /> });
  if (content.java.length > 0)
    tabs.push({ id: "java", title: "Java", content: <JavaTwin files={content.java} /> });
  return (
    <div className="fill lab">
      <header className="lab-header">
        <div className="grow">
          <h2>{lab.title[language]}</h2>
          <Deadline lab={lab} />
        </div>
        <LabStatus lab={lab} />
        <Actions state={state} />
      </header>
      {lab.inClass && <OwnMark labId={lab.id} />}
      {isCorrected && (
        <Notice tone="info" actions={<ActionButton act={() => takeInputs(lab)} label={t("takeInputs")} />}>
          {t("corrected")}
        </Notice>
      )}
      <Tabs
        label={t("lab")}
        tabs={tabs}
        selected={tabs.find(({ id }) => id === selected)?.id ?? "task"}
        onSelect={onSelect}
      />
    </div>
  );
}

function Actions({ state: { lab, latest } }: { state: LabState }): ReactNode {
  const isOpen = useProjectId() === lab.projectId;
  const next = useNextLab(lab);
  if (!isOpen) {
    const label = t(lab.projectId === null ? "start" : "openProject");
    return <ActionButton variant="primary" icon={FolderOpen} label={label} act={() => openLab(lab.id)} />;
  }
  const hasPassed = latest?.marking.passed;
  const more = [
    { id: "inputs", title: t("takeInputsAgain"), run: () => attempt(() => takeInputs(lab)) },
    { id: "again", title: `${t("startAgain")}…`, run: () => attempt(() => startAgain(lab)) },
  ];
  return (
    <>
      {lab.inClass && (
        <ActionButton
          variant={hasPassed ? "primary" : "default"}
          icon={Send}
          label={t("submit")}
          act={() => submit(lab)}
        />
      )}
      {next && (
        <ActionButton
          variant={hasPassed ? "primary" : "quiet"}
          icon={ArrowRight}
          label={t("next")}
          tooltip={next.title[language]}
          act={() => openLab(next.id)}
        />
      )}
      <DropdownMenu entries={() => more}>
        <IconButton icon={Ellipsis} label={t("more")} />
      </DropdownMenu>
    </>
  );
}
