import { classLabsTopic, type LabOverview, scheduleLab, setExtension } from "@howdah/protocol/class-labs";
import { classTopic, type Membership } from "@howdah/protocol/classes";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { call } from "../../../api/client.ts";
import { useTopic } from "../../../api/use-topic.ts";
import { formatInZone } from "../../../i18n/format.ts";
import { language } from "../../../i18n/language.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { personLabel } from "../../classes/person-name.tsx";
import { deadlineText, hasUsableYear, parseDeadline } from "./deadline.ts";
import { t } from "./strings.ts";

interface LabDialogProps {
  lab: LabOverview;
  membership: Membership;
  close(): void;
}

function yearFault(text: string): string | undefined {
  return hasUsableYear(text) ? undefined : t("yearNeeded");
}

/** Releases the lab, or changes the deadline of one that is released. */
export function ReleaseDialog({ lab, membership: { id, timeZone }, close }: LabDialogProps): ReactNode {
  const [text, setText] = useState(deadlineText(lab.dueAtMs, timeZone));
  const isReleased = lab.releasedAtMs !== null;
  async function submit(): Promise<void> {
    const body = { isReleased: true, dueAtMs: parseDeadline(text, timeZone) };
    await call(scheduleLab, { params: { classId: id, labId: lab.id }, body });
    close();
  }
  return (
    <Dialog
      title={lab.title[language]}
      submitLabel={t(isReleased ? "save" : "release")}
      onClose={close}
      onSubmit={submit}
    >
      {!isReleased && <p>{t("releaseNote")}</p>}
      <TextField
        type="datetime-local"
        label={t("deadline")}
        description={t("deadlineNote", { timeZone })}
        value={text}
        onChange={setText}
        validate={yearFault}
        autoFocus
      />
    </Dialog>
  );
}

export function ExtensionsDialog({ lab: opened, membership, close }: LabDialogProps): ReactNode {
  const { id: classId, timeZone } = membership;
  const lab = useTopic(classLabsTopic, { classId }).data?.find(({ id }) => id === opened.id) ?? opened;
  const students = (useTopic(classTopic, { classId }).data?.members ?? [])
    .filter(({ role }) => role === "student")
    .map((student) => ({ id: student.id, label: personLabel(student) }));
  const [userId, setUserId] = useState<number | null>(null);
  const [text, setText] = useState(deadlineText(lab.dueAtMs, timeZone));
  const extend = (student: number, dueAtMs: number | null): Promise<void> =>
    call(setExtension, { params: { classId, labId: lab.id, userId: student }, body: { dueAtMs } });

  async function submit(): Promise<void> {
    const dueAtMs = parseDeadline(text, timeZone)!;
    if (userId === null) throw new Error(t("chooseStudent"));
    if (dueAtMs <= lab.dueAtMs!)
      throw new Error(t("mustBeLater", { time: formatInZone(lab.dueAtMs!, timeZone) }));
    await extend(userId, dueAtMs);
    close();
  }

  const rows = students.flatMap((student) =>
    lab.extensions
      .filter((each) => each.userId === student.id)
      .map(({ dueAtMs }) => ({ ...student, dueAtMs })),
  );
  return (
    <Dialog
      title={t("extensionsOf", { title: lab.title[language] })}
      submitLabel={t("grant")}
      onClose={close}
      onSubmit={submit}
    >
      {rows.length > 0 && (
        <ul className="input-results">
          {rows.map(({ id, label, dueAtMs }) => (
            <li key={id} className="row">
              <span className="grow">{label}</span>
              {formatInZone(dueAtMs, timeZone)}
              <IconButton
                icon={X}
                label={t("takeBack", { name: label })}
                onPress={() => attempt(() => extend(id, null))}
              />
            </li>
          ))}
        </ul>
      )}
      <Select<number>
        label={t("student")}
        placeholder={t("chooseStudent")}
        options={students}
        value={userId}
        onChange={setUserId}
      />
      <TextField
        type="datetime-local"
        label={t("newDeadline")}
        description={timeZone}
        value={text}
        onChange={setText}
        validate={yearFault}
        isRequired
      />
    </Dialog>
  );
}
