import { addStaff, type FirstPassword, maxFullNameLength, userNamePattern } from "@howdah/protocol/classes";
import { type ReactNode, useState } from "react";
import { call } from "../../../api/client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toast.tsx";
import { tidyId } from "../../accounts/tidy-id.ts";
import { showPasswords } from "./password-slips.tsx";
import { t } from "./strings.ts";

interface AddPersonProps {
  title: string;
  add(person: { name: string; fullName: string }): Promise<FirstPassword[]>;
  close(): void;
  /** Further fields. */
  children?: ReactNode;
}

export function AddPersonDialog({ title, add, close, children }: AddPersonProps): ReactNode {
  const [typedName, setTypedName] = useState("");
  const [fullName, setFullName] = useState("");
  const name = tidyId(typedName);
  async function submit(): Promise<void> {
    const passwords = await add({ name, fullName });
    close();
    if (passwords.length === 0) toast(t("addedKnown", { name }), { tone: "success" });
    void showPasswords(passwords);
  }
  return (
    <Dialog title={title} submitLabel={t("add")} onClose={close} onSubmit={submit}>
      <TextField
        label={t("id")}
        value={typedName}
        onChange={setTypedName}
        validate={() => (userNamePattern.test(name) ? null : t("idRule"))}
        isRequired
        autoFocus
      />
      <TextField
        label={t("fullName")}
        value={fullName}
        onChange={setFullName}
        maxLength={maxFullNameLength}
      />
      {children}
    </Dialog>
  );
}

const STAFF_ROLES = ["assistant", "teacher"] as const;

export function AddStaffDialog({ classId, close }: { classId: number; close(): void }): ReactNode {
  const [role, setRole] = useState<(typeof STAFF_ROLES)[number]>("assistant");
  return (
    <AddPersonDialog
      title={t("addStaff")}
      add={(person) => call(addStaff, { params: { classId }, body: { ...person, role } })}
      close={close}
    >
      <Select
        label={t("role")}
        options={STAFF_ROLES.map((id) => ({ id, label: t(id) }))}
        value={role}
        onChange={setRole}
      />
      <p className="muted">{t(`${role}Hint`)}</p>
    </AddPersonDialog>
  );
}
