import { classLabsTopic, type LabOverview } from "@howdah/protocol/class-labs";
import { CircleCheck, Ellipsis, Eye, FilePen, FlaskConical, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTopic } from "../../../api/use-topic.ts";
import { formatInZone } from "../../../i18n/format.ts";
import { language } from "../../../i18n/language.ts";
import { ActionButton } from "../../../ui/action-button.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Badge, EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { DropdownMenu } from "../../../ui/menu.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import type { ClassTabProps } from "../../classes/class-tabs.ts";
import { openLab } from "../actions.ts";
import { t as common } from "../strings.ts";
import { labMenu, showRelease, writeLab } from "./lab-menu.tsx";
import { SourceDialog } from "./source-dialog.tsx";
import { t } from "./strings.ts";
import "../labs.css";

export function LabsTab({ membership }: ClassTabProps): ReactNode {
  const { data: labs, error } = useTopic(classLabsTopic, { classId: membership.id });
  if (!labs) return error ? <ErrorState error={error} /> : <Loading />;
  const add = (): unknown => showOverlay((close) => <SourceDialog classId={membership.id} close={close} />);
  return (
    <>
      {membership.role === "teacher" && (
        <div className="toolbar">
          <Button variant="primary" icon={Plus} onPress={add}>
            {t("addLab")}
          </Button>
          <ActionButton icon={FilePen} label={t("writeLab")} act={() => writeLab()} />
        </div>
      )}
      {labs.length === 0 ? (
        <EmptyState icon={FlaskConical} title={t("noLabs")}>
          {t("noLabsNote")}
        </EmptyState>
      ) : (
        <div className="scroll">
          <table className="table class-labs" aria-label={common("labs")}>
            <thead>
              <tr>
                <th>{common("lab")}</th>
                <th>{t("deadlineIn", { timeZone: membership.timeZone })}</th>
                <th className="numeric">{t("points")}</th>
                <th className="numeric">{t("started")}</th>
                <th className="numeric">{common("submitted")}</th>
                <th>
                  <span className="visually-hidden">{t("actions")}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {labs.map((lab) => (
                <LabRow key={lab.id} lab={lab} membership={membership} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}

function LabRow({ lab, membership }: ClassTabProps & { lab: LabOverview }): ReactNode {
  const { id, title, releasedAtMs, dueAtMs, extensions } = lab;
  const isDraft = releasedAtMs === null;
  return (
    <tr>
      <th scope="row">
        {title[language]}{" "}
        {isDraft ? (
          <Badge>{common("draft")}</Badge>
        ) : (
          <Badge tone="success">
            <CircleCheck /> {t("released")}
          </Badge>
        )}
      </th>
      <td>
        {dueAtMs === null ? (
          <span className="muted">{t("none")}</span>
        ) : (
          formatInZone(dueAtMs, membership.timeZone)
        )}{" "}
        {extensions.length > 0 && <Badge>{t("extensionCount", { count: extensions.length })}</Badge>}
      </td>
      <td className="numeric">{lab.maxPoints}</td>
      <td className="numeric">{lab.startedCount}</td>
      <td className="numeric">{lab.submittedCount}</td>
      <td>
        <div className="row">
          {isDraft && membership.role === "teacher" && (
            <Button onPress={() => showRelease(lab, membership)}>{`${t("release")}…`}</Button>
          )}
          <ActionButton
            variant="quiet"
            icon={Eye}
            label={t("preview")}
            tooltip={t("previewNote")}
            act={() => openLab(id)}
          />
          <DropdownMenu entries={() => labMenu(lab, membership)}>
            <IconButton icon={Ellipsis} label={common("more")} />
          </DropdownMenu>
        </div>
      </td>
    </tr>
  );
}
