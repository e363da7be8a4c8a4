import { completeLine, terminalLineTopic } from "@howdah/protocol/terminal";
import { startWithProject } from "../../projects/testing/test-project.ts";

/** A terminal on a project that holds just these files. */
export async function startTerminal(files: Record<string, string> = {}) {
  const project = await startWithProject(files);
  const { owner, params } = project;
  let state = { directory: "/", exitCode: 0 };
  const start = (line: string, client = owner) =>
    client.subscribe(terminalLineTopic, { ...params, ...state, line, language: "en" });

  /** Reads a line's events to their end, as a browser would. */
  async function finish(events: Awaited<ReturnType<typeof start>>) {
    let output = "";
    for await (const event of events) {
      if (event.type === "exit") state = { directory: event.directory, exitCode: event.exitCode };
      if (event.type !== "output") continue;
      output += event.text;
      events.send({ type: "shown", characters: event.text.length });
    }
    return { output, exitCode: state.exitCode };
  }

  return {
    ...project,
    start,
    finish,
    run: async (line: string) => finish(await start(line)),
    complete: (text: string, client = owner) =>
      client.call(completeLine, { params, body: { text, directory: state.directory } }),
  };
}
