import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import {
  completeLine,
  type TerminalEvent,
  terminalLimits,
  terminalLineTopic,
} from "@howdah/protocol/terminal";
import { call } from "../../api/client.ts";
import { errorMessage } from "../../api/errors.ts";
import { type Subscription, subscribe, useConnection } from "../../api/socket.ts";
import { language } from "../../i18n/language.ts";
import { saveAll } from "../editor/project-files.ts";
import { currentLocation } from "../runs/launch/configurations.ts";
import { History } from "./history.ts";
import { EMPTY_LINE, editLine, KEYS, splitKeys } from "./line-editor.ts";
import type { Screen } from "./screen.ts";
import { t } from "./strings.ts";

/** Stands for a tab that is text. `splitKeys` never gives a tab with anything beside it. */
const PASTED_TAB = "\t\t";

/** Turns keys into command lines, and runs them on the server one after another. */
export class ShellSession {
  /** Keys typed while "busy" wait their turn. "reading" is a command's wait for a line of input. */
  private mode: "prompt" | "busy" | "reading" = "prompt";
  private waitingKeys: string[] = [];
  private line = EMPTY_LINE;
  /** Earlier rows of this command, each of which ended in a backslash. */
  private continued = "";
  private state = { directory: "/", exitCode: 0 };
  private running: Subscription<typeof terminalLineTopic> | undefined;
  private isCancelled = false;
  private readonly history: History;

  constructor(
    private readonly screen: Screen,
    private readonly projectId: number,
    private readonly user: User,
  ) {
    this.history = new History(user.id);
    screen.say(t("welcome"), "muted");
    this.redraw();
  }

  /** There is nothing to complete, so Tab may move on to the next control. */
  get isIdle(): boolean {
    return this.mode === "prompt" && this.text === "";
  }

  get directory(): string {
    return this.state.directory;
  }

  type(data: string): void {
    for (const key of splitKeys(data)) {
      if (key === KEYS.interrupt) this.interrupt();
      // A tab that comes with other text was pasted, and is not a call to complete.
      else this.waitingKeys.push(key === KEYS.tab && data !== key ? PASTED_TAB : key);
      this.takeKeys();
    }
  }

  redraw(): void {
    if (this.mode !== "busy") this.screen.edit(this.prompt, this.line);
  }

  close(): void {
    this.isCancelled = true;
    this.waitingKeys = [];
    this.running?.close();
  }

  private get text(): string {
    return this.line.before + this.line.after;
  }

  private get prompt(): string {
    if (this.mode === "reading") return "";
    const location = currentLocation();
    const host = location === BUILT_IN_LOCATION ? "" : `@${location}`;
    return this.continued ? "> " : `${this.user.name}${host}:~${this.state.directory.replace(/^\/$/, "")}$ `;
  }

  private takeKeys(): void {
    while (this.mode !== "busy" && this.waitingKeys.length > 0) this.press(this.waitingKeys.shift()!);
    this.redraw();
  }

  private press(key: string): void {
    if (key === KEYS.clear) this.screen.clear();
    else if (this.mode === "reading" && (key === KEYS.enter || key === KEYS.endOfInput)) {
      this.running?.send({ type: "typed", text: this.finishLine(key === KEYS.enter ? "\n" : "") });
      this.mode = "busy";
    } else if (key === KEYS.enter) this.enter();
    else if (this.mode === "prompt" && key === KEYS.tab) void this.whileBusy(() => this.complete());
    else if (this.mode === "prompt" && (key === KEYS.up || key === KEYS.down)) {
      this.line = { before: this.history.recall(key === KEYS.up ? 1 : -1, this.text), after: "" };
    } else this.line = editLine(this.line, key === PASTED_TAB ? KEYS.tab : key);
  }

  /** Gives the line with its ending, and starts an empty one. */
  private finishLine(ending: string): string {
    const text = this.text + ending;
    this.screen.finish(this.prompt, text);
    this.line = EMPTY_LINE;
    this.history.rewind();
    return text;
  }

  private enter(): void {
    const line = this.continued + this.finishLine("\n").slice(0, -1);
    const goesOn = /(?<!\\)(\\\\)*\\$/.test(line);
    this.continued = goesOn ? line.slice(0, -1) : "";
    if (goesOn || line.trim() === "") return;
    if (line.length > terminalLimits.lineCharacters) {
      this.screen.say(t("tooLong", { count: terminalLimits.lineCharacters }), "error");
      return;
    }
    this.history.add(line);
    void this.whileBusy(() => this.run(line));
  }

  private interrupt(): void {
    this.waitingKeys = [];
    this.continued = "";
    this.isCancelled = true;
    if (this.mode === "busy") void this.screen.print("^C\n");
    else this.finishLine("^C\n");
    if (this.mode === "reading") this.mode = "busy";
    this.running?.send({ type: "interrupt" });
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    const started = work();
    this.mode = "busy";
    await started.catch((error) => {
      // What was typed ahead counted on this having worked.
      this.waitingKeys = [];
      this.screen.say(errorMessage(error), "error");
    });
    this.mode = "prompt";
    this.takeKeys();
  }

  private async complete(): Promise<void> {
    const body = { text: this.line.before, directory: this.state.directory, location: currentLocation() };
    const { text, choices } = await call(completeLine, { params: { projectId: this.projectId }, body });
    if (text === body.text && choices.length > 0) {
      this.screen.finish(this.prompt, `${this.text}\n`);
      this.screen.say(choices.join("  "), "plain");
    }
    this.line = { before: text, after: this.line.after };
  }

  private async run(line: string): Promise<void> {
    this.isCancelled = false;
    const location = currentLocation();
    // Else the line would wait, and run by surprise when the connection comes back.
    if (useConnection.getState() === "lost") throw new Error(t("offline"));
    await saveAll();
    if (this.isCancelled) return;
    await new Promise<void>((resolve, reject) => {
      this.running = subscribe(terminalLineTopic, {
        params: () => ({ projectId: this.projectId, line, language, location, ...this.state }),
        onEvent: (event) => this.receive(event),
        onEnd: resolve,
        onError: reject,
        onLost: () => reject(new Error(t("lost"))),
      });
    }).finally(() => {
      this.running = undefined;
    });
  }

  private receive(event: TerminalEvent): void {
    const { running } = this;
    if (event.type === "output") {
      if (this.mode === "reading") this.screen.finish("", "");
      void this.screen
        .print(event.text)
        .then(() => running?.send({ type: "shown", characters: event.text.length }));
    } else if (event.type === "clear") this.screen.clear();
    else if (event.type === "reading") this.mode = "reading";
    else this.state = { directory: event.directory, exitCode: event.exitCode };
    this.takeKeys();
  }
}
