import type { ClassLab } from "@howdah/protocol/class-labs";
import type { Membership } from "@howdah/protocol/classes";
import { getLatePenalty, regradeLab } from "@howdah/protocol/marks";
import { ClockAlert, History, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { confirm } from "../../ui/ask.tsx";
import { Button } from "../../ui/button.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { attempt } from "../../ui/toast.tsx";
import { ChangesDialog } from "./changes-dialog.tsx";
import { PenaltyDialog } from "./dialogs.tsx";
import { t } from "./strings.ts";

async function regrade({ classId, id: labId }: ClassLab): Promise<void> {
  if (await confirm({ title: t("regrade"), message: t("regradeQuestion"), confirmLabel: t("regrade") }))
    await call(regradeLab, { params: { classId, labId } });
}

async function editPenalty(lab: ClassLab): Promise<void> {
  const penalty = await call(getLatePenalty, { params: { classId: lab.classId, labId: lab.id } });
  await showOverlay((close) => <PenaltyDialog lab={lab} penalty={penalty} close={close} />);
}

export function LabButtons({
  lab,
  membership: { role, timeZone },
}: {
  lab: ClassLab;
  membership: Membership;
}): ReactNode {
  return (
    <>
      {role === "teacher" && (
        <>
          <Button icon={RefreshCw} onPress={() => attempt(() => regrade(lab))}>
            {t("regrade")}
          </Button>
          <Button icon={ClockAlert} onPress={() => attempt(() => editPenalty(lab))}>
            {t("latePenalty")}
          </Button>
        </>
      )}
      <Button
        icon={History}
        onPress={() => showOverlay((close) => <ChangesDialog lab={lab} timeZone={timeZone} close={close} />)}
      >
        {t("changes")}
      </Button>
    </>
  );
}
