import { FitAddon } from "@xterm/addon-fit";
import type { Terminal } from "@xterm/xterm";
import { SquareTerminal } from "lucide-react";
import { type ComponentType, type ReactNode, useEffect, useRef, useState } from "react";
import { currentUser } from "../../api/session.ts";
import { useRemPixels, useTheme } from "../../settings.ts";
import { EmptyState } from "../../ui/feedback.tsx";
import { useProjectId } from "../../workbench/documents.ts";
import { onLocationChange } from "../runs/launch/configurations.ts";
import { connectKeyboard, createTerminal, currentTheme, loadFont } from "./create-terminal.ts";
import { useFocusRequest } from "./focus-request.ts";
import { Screen } from "./screen.ts";
import { ShellSession } from "./shell-session.ts";
import { sourceLinks } from "./source-links.ts";
import { t } from "./strings.ts";
import "./terminal.css";

export async function loadTerminalPanel(): Promise<{ default: ComponentType }> {
  await loadFont();
  return { default: TerminalPanel };
}

function TerminalPanel(): ReactNode {
  const projectId = useProjectId();
  if (projectId !== undefined) return <ProjectTerminal key={projectId} projectId={projectId} />;
  return (
    <EmptyState icon={SquareTerminal} title={t("noProject")}>
      {t("noProjectHint")}
    </EmptyState>
  );
}

function ProjectTerminal({ projectId }: { projectId: number }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<{ terminal: Terminal; fit(): void }>();
  const theme = useTheme();
  const fontSize = useRemPixels();
  const wantsFocus = useFocusRequest();

  useEffect(() => {
    const element = host.current!;
    const terminal = createTerminal(element);
    const session = new ShellSession(new Screen(terminal), projectId, currentUser());
    connectKeyboard(terminal, session);
    terminal.registerLinkProvider(sourceLinks(terminal, projectId, () => session.directory));
    terminal.onResize(() => session.redraw());
    const fitAddon = new FitAddon();
    terminal.loadAddon(fitAddon);
    const fit = (): void => {
      if (element.clientHeight > 0) fitAddon.fit();
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    // The prompt names the location.
    const stopFollowing = onLocationChange(() => session.redraw());
    setView({ terminal, fit });
    return () => {
      observer.disconnect();
      stopFollowing();
      session.close();
      terminal.dispose();
    };
  }, [projectId]);

  // The colours are read from the page, so this follows `theme`.
  useEffect(() => {
    if (!view) return;
    Object.assign(view.terminal.options, { theme: currentTheme(), fontSize });
    view.fit();
  }, [view, theme, fontSize]);

  useEffect(() => {
    if (!view || !wantsFocus) return;
    view.terminal.focus();
    useFocusRequest.setState(false);
  }, [view, wantsFocus]);

  return <div ref={host} className="terminal-host" />;
}
