import { joinPagePath } from "@howdah/protocol/accounts";
import { setClassCode } from "@howdah/protocol/classes";
import { Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { useClassAddresses } from "../class-address.ts";
import type { ClassTabProps } from "../class-tabs.ts";
import { t } from "./strings.ts";

/** How students get in: the server's address, and the class's code. */
export function WayIn({ membership, code }: ClassTabProps & { code: string | null }): ReactNode {
  const addresses = useClassAddresses();
  const shown = addresses?.length ? addresses : [location.origin];
  const setCode = (isOpen: boolean): Promise<void> =>
    attempt(() => call(setClassCode, { params: { classId: membership.id }, body: { isOpen } }));

  function project(): void {
    void showOverlay((close) => (
      <Dialog title={membership.name} size="large" onClose={close}>
        <div className="stack class-code-shown">
          {t("goTo")}
          {shown.map((address) => (
            <code key={address}>{address + joinPagePath}</code>
          ))}
          {t("thenCode")}
          <code>{code}</code>
        </div>
      </Dialog>
    ));
  }

  return (
    <>
      {addresses?.length === 0 && (
        <Notice tone="warning">
          {t("onlyThisMachine")} <code>--host 0.0.0.0</code>
        </Notice>
      )}
      <div className="toolbar">
        <span className="muted">{t("studentsOpen")}</span>
        {shown.map((address) => (
          <code key={address}>{address}</code>
        ))}
        <span className="grow" />
        {code && (
          <>
            <span className="muted">{t("classCode")}</span>
            <a
              className="mono class-code"
              href={`${shown[0]}${joinPagePath}#${code}`}
              target="_blank"
              rel="noreferrer"
            >
              {code}
            </a>
            <Button icon={Presentation} onPress={project}>
              {t("showCode")}
            </Button>
          </>
        )}
        {membership.role === "teacher" && (
          <>
            <Button onPress={() => setCode(true)}>{t(code ? "newCode" : "openCode")}</Button>
            {code && <Button onPress={() => setCode(false)}>{t("closeCode")}</Button>}
          </>
        )}
      </div>
    </>
  );
}
