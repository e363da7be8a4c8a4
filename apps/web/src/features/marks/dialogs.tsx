import type { ClassLab } from "@howdah/protocol/class-labs";
import {
  type LatePenalty,
  markLimits,
  overrideMark,
  removeOverride,
  type StudentMark,
  setLatePenalty,
} from "@howdah/protocol/marks";
import { type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { numberIn } from "../../i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { attempt } from "../../ui/toast.tsx";
import { personLabel } from "../classes/person-name.tsx";
import { t } from "./strings.ts";

interface AmountProps {
  label: string;
  description: string;
  most: number;
  value: string;
  onChange(value: string): void;
  isRequired?: boolean;
  autoFocus?: boolean;
}

function AmountField({ most, ...props }: AmountProps): ReactNode {
  function validate(text: string): string | undefined {
    const amount = numberIn(text);
    const isValid = amount === null ? !props.isRequired : amount >= 0 && amount <= most;
    return isValid ? undefined : t("numberNeeded", { most });
  }
  return <TextField {...props} inputMode="decimal" validate={validate} />;
}

interface LabDialogProps {
  lab: ClassLab;
  close(): void;
}

export function OverrideDialog({
  lab,
  student,
  close,
}: LabDialogProps & { student: StudentMark }): ReactNode {
  const [points, setPoints] = useState(student.isOverridden ? String(student.points) : "");
  const [comment, setComment] = useState(student.comment);
  const params = { classId: lab.classId, labId: lab.id, userId: student.id };
  const remove = (): Promise<void> => attempt(() => call(removeOverride, { params }).then(close));
  return (
    <Dialog
      title={t("overrideOf", { name: personLabel(student) })}
      submitLabel={t("save")}
      actions={student.comment !== "" && <Button onPress={remove}>{t("removeOverride")}</Button>}
      onClose={close}
      onSubmit={() => call(overrideMark, { params, body: { points: numberIn(points), comment } }).then(close)}
    >
      <AmountField
        label={t("mark")}
        description={t("pointsNote", { maxPoints: lab.maxPoints })}
        most={lab.maxPoints}
        value={points}
        onChange={setPoints}
        autoFocus
      />
      <TextField
        label={t("comment")}
        description={t("commentNote")}
        rows={4}
        maxLength={markLimits.commentCharacters}
        value={comment}
        onChange={(text) => setComment(text.trimStart())}
        isRequired
      />
    </Dialog>
  );
}

export function PenaltyDialog({ lab, penalty, close }: LabDialogProps & { penalty: LatePenalty }): ReactNode {
  const [perDay, setPerDay] = useState(String(penalty.percentPerDay));
  const [most, setMost] = useState(String(penalty.maxPercent));
  async function save(): Promise<void> {
    const body = { percentPerDay: numberIn(perDay)!, maxPercent: numberIn(most)! };
    await call(setLatePenalty, { params: { classId: lab.classId, labId: lab.id }, body });
    close();
  }
  return (
    <Dialog title={t("latePenalty")} submitLabel={t("save")} onClose={close} onSubmit={save}>
      <AmountField
        label={t("percentPerDay")}
        description={t("percentPerDayNote")}
        most={100}
        value={perDay}
        onChange={setPerDay}
        isRequired
        autoFocus
      />
      <AmountField
        label={t("maxPercent")}
        description={t("maxPercentNote")}
        most={100}
        value={most}
        onChange={setMost}
        isRequired
      />
    </Dialog>
  );
}
