import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useLayoutEffect } from "react";
import { I18nProvider } from "react-aria-components";
import { queryClient } from "./api/client.ts";
import { useSession } from "./api/session.ts";
import { SignedOut } from "./features/accounts/signed-out.tsx";
import { language } from "./i18n/language.ts";
import { useRemPixels, useSettings, useTheme } from "./settings.ts";
import { Overlays } from "./ui/overlays.tsx";
import { Toasts } from "./ui/toast.tsx";

function useAppearance(): void {
  const theme = useTheme();
  const remPixels = useRemPixels();
  const projector = useSettings((settings) => settings.projector);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.style.fontSize = `${remPixels}px`;
    Object.assign(root.dataset, { theme, projector });
  }, [theme, remPixels, projector]);
}

export function App({ children }: { children: ReactNode }): ReactNode {
  useAppearance();
  const isSignedOut = useSession((session) => session.isSignedOut);
  return (
    <I18nProvider locale={language}>
      <QueryClientProvider client={queryClient}>
        {isSignedOut ? <SignedOut /> : children}
        {!isSignedOut && <Overlays />}
        <Toasts />
      </QueryClientProvider>
    </I18nProvider>
  );
}
