import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { finished } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ApiClient } from "@howdah/server/testing/api-client";
import { addClass, type TestClass, type TestClassOptions } from "@howdah/server/testing/test-class";
import { openDataFolder } from "@howdah/storage";
import type { BrowserContext } from "@playwright/test";
import { labHostName } from "./chromium.ts";

export const builtCli = fileURLToPath(new URL("../../../apps/server/dist/main.js", import.meta.url));

/** The built `howdah serve`, as a process of its own on a loopback port. */
export class HowdahProcess {
  /** Signed in as the owner, once the server has started. */
  readonly api = new ApiClient("");
  /** The address that the last start printed. */
  printedLink = "";
  /** What the server has written to stderr. */
  log = "";
  /** A command that the server and `cli` are started through. */
  launcher: readonly string[] = [];
  private port = "0";
  private child: ChildProcess | undefined;

  constructor(
    readonly dataPath: string,
    private readonly cliPath = builtCli,
  ) {}

  /** For the browser. Node does not know this name: use `api`. */
  get url(): string {
    return `http://${labHostName}:${this.port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** A later start keeps the port and the session. */
  async start(): Promise<void> {
    const args = ["serve", "--port", this.port, "--allow-host", labHostName];
    const child = spawn(...this.commandFor(args), {
      stdio: ["ignore", "pipe", "pipe"],
      // Playwright sets this, and Node warns on stderr if NO_COLOR is set too.
      env: { ...process.env, FORCE_COLOR: undefined },
    });
    this.child = child;
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.log += text;
    });
    for await (const line of createInterface(child.stdout)) {
      const link = URL.parse(line.trim());
      if (link?.protocol !== "http:") continue;
      child.stdout.resume();
      this.printedLink = link.href;
      this.port = link.port;
      this.api.url = link.origin;
      if (link.hash) await this.api.signIn(link.hash.slice(1));
      return;
    }
    await finished(child.stderr);
    throw new Error(`The server did not start.\n${this.log}`);
  }

  /** A class whose members are signed in, made without the time that passwords take. */
  async addClass(options?: TestClassOptions): Promise<TestClass> {
    const folder = openDataFolder(this.dataPath);
    try {
      return await addClass({ folder, url: this.api.url }, options);
    } finally {
      await folder.close();
    }
  }

  /** Gives a browser a client's session. */
  async signIn(context: BrowserContext, client: ApiClient = this.api): Promise<void> {
    const [name = "", value = ""] = client.cookie.split("=");
    await context.addCookies([{ name, value, url: this.url }]);
  }

  /** Gives the exit code, which is null if the signal killed the server. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (child?.kill(signal)) await once(child, "exit");
    return child?.exitCode ?? null;
  }

  /** Runs another `howdah` command on the same data folder. Gives its stdout, and rejects if it fails. */
  async cli(...args: string[]): Promise<string> {
    const run = promisify(execFile);
    return (await run(...this.commandFor(args))).stdout;
  }

  private commandFor(args: readonly string[]): [string, string[]] {
    const [command, ...rest] = [
      ...this.launcher,
      process.execPath,
      this.cliPath,
      "--data",
      this.dataPath,
      ...args,
    ];
    return [command!, rest];
  }
}
