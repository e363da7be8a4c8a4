import { type Member, outranks, removeMember, resetPasswords, signOutMember } from "@howdah/protocol/classes";
import { Ellipsis, KeyRound, LogOut, UserMinus } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { currentUser } from "../../../api/session.ts";
import { confirm } from "../../../ui/ask.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { DropdownMenu, type MenuEntry } from "../../../ui/menu.tsx";
import { attempt, toast } from "../../../ui/toast.tsx";
import { visitUrl } from "../../../workbench/routes.ts";
import type { ClassTabProps } from "../class-tabs.ts";
import { showPasswords } from "./password-slips.tsx";
import { t } from "./strings.ts";

export async function resetAndShow(classId: number, members: readonly Member[]): Promise<void> {
  const userIds = members.map(({ id }) => id);
  await showPasswords(await call(resetPasswords, { params: { classId }, body: { userIds } }));
}

export function MemberActions({ membership, member }: ClassTabProps & { member: Member }): ReactNode {
  const { name } = member;
  const params = { classId: membership.id, userId: member.id };
  const isBelow = outranks(membership.role, member.role);
  const canRemove = membership.role === "teacher" && member.id !== currentUser().id;

  async function signOut(): Promise<void> {
    await call(signOutMember, { params });
    toast(t("signedOut", { name }), { tone: "success" });
  }
  async function remove(): Promise<void> {
    const question = { title: t("removeTitle", { name }), message: t("removeHint") };
    if (await confirm({ ...question, confirmLabel: t("removeLabel"), isDanger: true }))
      await call(removeMember, { params });
  }
  const entries = (): MenuEntry[] => [
    { id: "sign-out", title: t("signOut"), icon: LogOut, isDisabled: !isBelow, run: () => attempt(signOut) },
    { id: "remove", title: t("remove"), icon: UserMinus, isDisabled: !canRemove, run: () => attempt(remove) },
  ];

  return (
    <div className="row class-actions">
      {member.role === "student" && (
        <a href={visitUrl(member.id)} target="_blank" rel="noreferrer" title={t("openWorkOf", { name })}>
          {t("openWork")}
        </a>
      )}
      {isBelow && (
        <IconButton
          icon={KeyRound}
          label={t("resetOf", { name })}
          onPress={() => attempt(() => resetAndShow(membership.id, [member]))}
        />
      )}
      {(isBelow || canRemove) && (
        <DropdownMenu entries={entries}>
          <IconButton icon={Ellipsis} label={t("moreFor", { name })} />
        </DropdownMenu>
      )}
    </div>
  );
}
