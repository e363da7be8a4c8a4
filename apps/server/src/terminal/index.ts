import { posix } from "node:path";
import { runInTerminal } from "@howdah/jobs/streaming/run-in-terminal";
import { actorOf, type User } from "@howdah/protocol/accounts";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import { completeLine, terminalLimits, terminalLineTopic } from "@howdah/protocol/terminal";
import type { SandboxPool } from "@howdah/sandbox";
import { complete, FilterHost, type Machine, MESSAGES, runLine } from "@howdah/shell";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { filtersPath } from "../installation.ts";
import type { RunService } from "../runs/run-service.ts";
import { UserSlots } from "../user-slots.ts";
import { BrowserTerminal } from "./browser-terminal.ts";
import { runControls } from "./run-controls.ts";

export function terminalFeature(
  { api, hub, projects, fileSystemOf }: FeatureContext,
  runs: RunService,
  pool: SandboxPool,
): void {
  const filters = new FilterHost(pool, filtersPath);
  const most = terminalLimits.linesAtOnce;
  const lines = new UserSlots(
    most,
    () => new ApiError(429, "terminal-busy", `At most ${most} lines can run at once.`, { most }),
  );

  const machineOf = (
    user: User,
    projectId: number,
    location: string | undefined,
    language?: Language,
  ): Omit<Machine, "messages" | "clearScreen"> => ({
    project: projects.fileTree(user, projectId),
    hdfs: fileSystemOf(user, location),
    filters: { run: (_, ...rest) => filters.run(actorOf(user).name, ...rest) },
    runScript: (words, place, streams) =>
      runInTerminal(pool, {
        ...streams,
        ...place,
        user: actorOf(user).name,
        words,
        language,
        project: projects.fileTree(user, projectId),
        readSource: projects.sources(user, projectId),
      }),
    ...runControls(runs, user, { projectId, location }, language),
  });

  api.handle(completeLine, ({ user, params, body }) =>
    complete(body.text, body.directory, machineOf(user, params.projectId, body.location)),
  );

  hub.serve(terminalLineTopic, async ({ user, params, send, signal, onInput }) => {
    const terminal = new BrowserTerminal(send, signal);
    onInput((input) => terminal.receive(input));
    const machine: Machine = {
      ...machineOf(user, params.projectId, params.location, params.language),
      messages: MESSAGES[params.language],
      clearScreen: () => send({ type: "clear" }),
    };
    await lines.run(user, async () => {
      const before = { directory: posix.resolve(params.directory), exitCode: params.exitCode };
      const after = await runLine(params.line, before, machine, terminal);
      await terminal.flush();
      await send({ type: "exit", ...after });
    });
  });
}
