import type { FirstPassword } from "@howdah/protocol/classes";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { useClassAddresses } from "../class-address.ts";
import { t } from "./strings.ts";

export async function showPasswords(passwords: FirstPassword[]): Promise<void> {
  if (passwords.length > 0) await showOverlay((close) => <SlipsDialog passwords={passwords} close={close} />);
}

function SlipsDialog({ passwords, close }: { passwords: FirstPassword[]; close(): void }): ReactNode {
  const [typedAddress, setTypedAddress] = useState<string>();
  const known = useClassAddresses()?.[0] ?? location.origin;
  const address = typedAddress ?? known;
  const title = t("firstPasswords", { count: passwords.length });
  const slips = (
    <ul className="slips" aria-label={title}>
      {passwords.map(({ id, name, fullName, password }) => (
        <li key={id}>
          <strong>{fullName || name}</strong>
          <dl>
            <dt>{t("address")}</dt>
            <dd className="mono">{address}</dd>
            <dt>{t("id")}</dt>
            <dd className="mono">{name}</dd>
            <dt>{t("password")}</dt>
            <dd className="mono slip-password">{password}</dd>
          </dl>
        </li>
      ))}
    </ul>
  );
  return (
    <Dialog
      title={title}
      size={passwords.length > 2 ? "large" : "small"}
      closeLabel={t("done")}
      submitLabel={t("print")}
      onClose={close}
      onSubmit={() => print()}
    >
      <Notice tone="warning">{t("shownOnce")}</Notice>
      <TextField label={t("address")} value={address} onChange={setTypedAddress} isCode />
      {slips}
      {createPortal(<div className="slips-on-paper">{slips}</div>, document.body)}
    </Dialog>
  );
}
