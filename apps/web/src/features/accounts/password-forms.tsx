import { changePassword, minPasswordLength, signOut } from "@howdah/protocol/accounts";
import { type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { currentUser, useSession } from "../../api/session.ts";
import { confirm } from "../../ui/ask.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { attempt, toast } from "../../ui/toast.tsx";
import { classRoute } from "../../workbench/routes.ts";
import { saveEveryProject } from "../editor/project-files.ts";
import { forgetHistory } from "../terminal/history.ts";
import { discardDrafts, hasUnsavedDrafts } from "../viewer/draft-store.ts";
import { announceSignOut, otherTabHasTyping } from "../viewer/other-tabs.ts";
import { Entrance, EntranceForm } from "./entrance.tsx";
import { t } from "./strings.ts";

const LAST_SAVE_MS = 3000;

export async function leave(): Promise<void> {
  const question = {
    title: t("signOut"),
    message: t(otherTabHasTyping() ? "discardElsewhereQuestion" : "discardQuestion"),
    confirmLabel: t("discardAndSignOut"),
  };
  const mustAsk = hasUnsavedDrafts() || otherTabHasTyping();
  if (mustAsk && !(await confirm({ ...question, isDanger: true }))) return;
  // What cannot be saved waits in this browser, and must not keep anyone signed in on a shared computer.
  await Promise.race([saveEveryProject(), new Promise((resolve) => setTimeout(resolve, LAST_SAVE_MS))]);
  await call(signOut, {});
  discardDrafts();
  forgetHistory();
  announceSignOut();
  location.assign("/");
}

interface NewPasswordProps {
  value: string;
  onChange(password: string): void;
  isForJoining?: boolean;
  autoFocus?: boolean;
}

export function NewPasswordFields({ isForJoining, ...field }: NewPasswordProps): ReactNode {
  const [repeated, setRepeated] = useState("");
  const count = minPasswordLength;
  const secret = { type: "password", autoComplete: "new-password", isRequired: true };
  return (
    <>
      <TextField
        {...secret}
        {...field}
        label={t(isForJoining ? "password" : "newPassword")}
        description={t(isForJoining ? "joinPasswordHint" : "newPasswordHint", { count })}
        validate={(typed) => (typed.length < count ? t("tooShort", { count }) : null)}
      />
      <TextField
        {...secret}
        label={t("repeatPassword")}
        value={repeated}
        onChange={setRepeated}
        validate={(typed) => (typed === field.value ? null : t("mismatch"))}
      />
    </>
  );
}

/** Shown in place of the workbench until a password that staff handed out has been replaced. */
export function FirstPasswordPage(): ReactNode {
  const [password, setPassword] = useState("");
  async function submit(): Promise<void> {
    const { classes } = await call(changePassword, { body: { password } });
    const staffed = classes.find(({ role }) => role !== "student");
    if (staffed) location.assign(classRoute.url({ classId: staffed.id }));
    else location.reload();
  }
  return (
    <Entrance title={t("chooseTitle")}>
      <p>{t("chooseHint", { name: currentUser().name })}</p>
      <EntranceForm submitLabel={t("saveAndStart")} onSubmit={submit}>
        <NewPasswordFields value={password} onChange={setPassword} autoFocus />
      </EntranceForm>
      <Button variant="quiet" onPress={() => attempt(leave)}>
        {t("signOut")}
      </Button>
    </Entrance>
  );
}

export function PasswordDialog({ close }: { close(): void }): ReactNode {
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const { name, password: kind } = currentUser();
  async function submit(): Promise<void> {
    useSession.setState({ user: await call(changePassword, { body: { current, password } }) });
    close();
    toast(t("passwordChanged"), { tone: "success" });
  }
  return (
    <Dialog title={t("changeTitle")} submitLabel={t("save")} onClose={close} onSubmit={submit}>
      <p className="muted">{t("changeHint", { name })}</p>
      {kind === "own" && (
        <TextField
          label={t("currentPassword")}
          type="password"
          autoComplete="current-password"
          value={current}
          onChange={setCurrent}
          isRequired
          autoFocus
        />
      )}
      <NewPasswordFields value={password} onChange={setPassword} autoFocus={kind !== "own"} />
    </Dialog>
  );
}
