import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../api/session.ts";
import { language, switchLanguage } from "../i18n/language.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/feedback.tsx";
import { t } from "./strings.ts";

export function SignedOut(): ReactNode {
  const other = language === "en" ? "zh-TW" : "en";
  const error = useSession(({ user, signInError }) => (user ? undefined : signInError));
  return (
    <main className="signed-out">
      <div className="stack">
        <img src="/howdah.svg" alt="Howdah" />
        <h1>{t("signInTitle")}</h1>
        {error && <Notice tone="danger">{error}</Notice>}
        <p>{t("signInStudent")}</p>
        <p className="muted">{t("signInOwner")}</p>
        <pre>howdah login-link</pre>
        <Button variant="quiet" icon={Languages} lang={other} onPress={() => switchLanguage(other)}>
          {other === "en" ? "English" : "繁體中文"}
        </Button>
      </div>
    </main>
  );
}
