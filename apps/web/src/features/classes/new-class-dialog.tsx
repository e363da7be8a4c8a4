import { getMe } from "@howdah/protocol/accounts";
import { createClass } from "@howdah/protocol/classes";
import { type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { useSession } from "../../api/session.ts";
import { ownTimeZone } from "../../i18n/format.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { openDocument } from "../../workbench/documents.ts";
import { classRoute } from "../../workbench/routes.ts";
import { t } from "./strings.ts";
import { TimeZoneSelect } from "./time-zone-select.tsx";

export function NewClassDialog({ close }: { close(): void }): ReactNode {
  const [name, setName] = useState("");
  const [timeZone, setTimeZone] = useState(ownTimeZone);
  async function submit(): Promise<void> {
    const { id } = await call(createClass, { body: { name, timeZone } });
    // The class's page needs the membership, which the socket may bring a moment later.
    useSession.setState({ user: await call(getMe, {}) });
    close();
    openDocument(classRoute.url({ classId: id }, { tab: "people" }));
  }
  return (
    <Dialog title={t("newClass")} submitLabel={t("create")} onClose={close} onSubmit={submit}>
      <TextField
        label={t("className")}
        value={name}
        onChange={setName}
        maxLength={100}
        isRequired
        autoFocus
      />
      <TimeZoneSelect value={timeZone} onChange={setTimeZone} />
      <p className="muted">{t("newClassHint")}</p>
    </Dialog>
  );
}
