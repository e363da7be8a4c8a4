import { joinClass, signOutElsewhere } from "@howdah/protocol/accounts";
import { KeyRound, LogOut, MonitorX, School } from "lucide-react";
import { call } from "../../api/client.ts";
import { currentUser } from "../../api/session.ts";
import { prompt } from "../../ui/ask.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Command } from "../../workbench/feature.ts";
import { leave, PasswordDialog } from "./password-forms.tsx";
import { t } from "./strings.ts";

export function askToJoin(code = ""): Promise<unknown> {
  return prompt({
    title: t("joinTitle"),
    label: t("classCode"),
    description: t("joinAs", { name: currentUser().name }),
    initial: code,
    submitLabel: t("join"),
    async onSubmit(code) {
      toast(t("joined", await call(joinClass, { body: { code } })), { tone: "success" });
    },
  });
}

function hasNoUseForPassword(): boolean {
  const { isOwner, classes, password } = currentUser();
  return isOwner && classes.length === 0 && password === "none";
}

const commands: Command[] = [
  {
    id: "account.join",
    title: t("joinCommand"),
    icon: School,
    isHidden: () => !currentUser().classes.some(({ role }) => role === "student"),
    run: () => askToJoin(),
  },
  {
    id: "account.password",
    title: t("changePassword"),
    icon: KeyRound,
    isHidden: hasNoUseForPassword,
    run: () => showOverlay((close) => <PasswordDialog close={close} />),
  },
  {
    id: "account.sign-out-elsewhere",
    title: t("signOutElsewhere"),
    icon: MonitorX,
    async run() {
      await call(signOutElsewhere, {});
      toast(t("signedOutElsewhere"), { tone: "success" });
    },
  },
  { id: "account.sign-out", title: t("signOut"), icon: LogOut, menus: ["account", "file"], run: leave },
];

export const accountCommands = commands.map(
  (command): Command => ({ category: t("account"), menus: ["account"], group: "account", ...command }),
);
