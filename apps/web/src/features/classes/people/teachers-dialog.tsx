import { addTeacher, listTeachers, removeTeacher, resetAnyPassword } from "@howdah/protocol/accounts";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, UserMinus, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { prompt } from "../../../ui/ask.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ErrorState } from "../../../ui/feedback.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { tidyId } from "../../accounts/tidy-id.ts";
import { AddPersonDialog } from "./add-person-dialog.tsx";
import { showPasswords } from "./password-slips.tsx";
import { t } from "./strings.ts";

async function reset(name: string): Promise<void> {
  void showPasswords(await call(resetAnyPassword, { body: { name: tidyId(name) } }));
}

function askWhomToReset(): void {
  void prompt({ title: t("resetAny"), label: t("id"), submitLabel: t("reset"), onSubmit: reset });
}

export function TeachersDialog({ close }: { close(): void }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["teachers"],
    queryFn: () => call(listTeachers, {}),
  });
  async function add(): Promise<void> {
    await showOverlay((close) => (
      <AddPersonDialog title={t("addTeacher")} add={(body) => call(addTeacher, { body })} close={close} />
    ));
    await refetch();
  }
  async function remove(userId: number): Promise<void> {
    await call(removeTeacher, { params: { userId } });
    await refetch();
  }
  return (
    <Dialog
      title={t("teachers")}
      size="medium"
      closeLabel={t("done")}
      onClose={close}
      actions={
        <>
          <Button icon={KeyRound} onPress={askWhomToReset}>
            {t("resetAny")}
          </Button>
          <Button variant="primary" icon={UserPlus} onPress={add}>
            {t("addTeacher")}
          </Button>
        </>
      }
    >
      <p className="muted">{t("teachersHint")}</p>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {data?.length === 0 && <p>{t("noTeachers")}</p>}
      {data?.map(({ id, name, fullName }) => (
        <div key={id} className="row">
          <span className="mono">{name}</span>
          <span className="grow truncate">{fullName}</span>
          <IconButton
            icon={KeyRound}
            label={t("resetOf", { name })}
            onPress={() => attempt(() => reset(name))}
          />
          <IconButton
            icon={UserMinus}
            label={t("removeTeacher", { name })}
            onPress={() => attempt(() => remove(id))}
          />
        </div>
      ))}
    </Dialog>
  );
}
