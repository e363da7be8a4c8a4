import { type ITheme, Terminal } from "@xterm/xterm";
import { cssToken } from "../../ui/css-token.ts";
import type { ShellSession } from "./shell-session.ts";
import { t } from "./strings.ts";
import "@xterm/xterm/css/xterm.css";

const SCROLLBACK_ROWS = 5000;

/** xterm measures its cells once, in whichever font is ready by then. */
export async function loadFont(): Promise<void> {
  await Promise.allSettled([document.fonts.load(`1rem ${cssToken("--font-mono")}`)]);
}

export function currentTheme(): ITheme {
  return {
    background: cssToken("--surface"),
    foreground: cssToken("--text"),
    cursor: cssToken("--text"),
    cursorAccent: cssToken("--surface"),
    selectionBackground: cssToken("--selected"),
    blue: cssToken("--accent"),
    red: cssToken("--danger"),
    brightBlack: cssToken("--text-muted"),
  };
}

export function createTerminal(element: HTMLElement): Terminal {
  Terminal.strings.promptLabel = t("input");
  Terminal.strings.tooMuchOutput = t("tooMuchOutput");
  const terminal = new Terminal({
    convertEol: true,
    cursorStyle: "bar",
    cursorWidth: 2,
    drawBoldTextInBrightColors: false,
    fontFamily: cssToken("--font-mono"),
    lineHeight: 1.15,
    reflowCursorLine: true,
    screenReaderMode: true,
    scrollback: SCROLLBACK_ROWS,
  });
  terminal.open(element);
  return terminal;
}

export function connectKeyboard(terminal: Terminal, session: ShellSession): void {
  let isKeyDown = false;
  terminal.onData((data) => session.type(data));
  terminal.attachCustomKeyEventHandler((event) => {
    isKeyDown = event.type !== "keyup";
    const key = event.ctrlKey ? event.code : undefined;
    const isCopyOrPaste = (key === "KeyC" && terminal.hasSelection()) || key === "KeyV";
    const movesFocus = event.key === "Tab" && (event.shiftKey || session.isIdle);
    return !isCopyOrPaste && !movesFocus;
  });
  // In screen reader mode, xterm drops text that comes without a key: from dictation, or picked with the mouse.
  terminal.textarea!.addEventListener("input", (event) => {
    const { inputType, data } = event as InputEvent;
    if (inputType === "insertText" && data && !isKeyDown) terminal.input(data);
  });
  terminal.textarea!.addEventListener("blur", () => {
    isKeyDown = false;
  });
}
