import { z } from "zod";
import { LocationName } from "./location-settings.ts";
import { ProjectId, ProjectParams } from "./projects.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export const terminalLimits = {
  lineCharacters: 16_384,
  linesAtOnce: 4,
  /** Output waits while the browser has this much still to show, so that Ctrl-C acts at once. */
  unshownCharacters: 32 * 1024,
} as const;

const Line = z.string().max(terminalLimits.lineCharacters);
/** A folder of the project, whose root is `/`. */
const Directory = z.string().startsWith("/").max(2048);

/**
 * Runs one command line. The server keeps nothing between lines: `exit`, the last event, gives the
 * `directory` and `exitCode` to pass with the next. Errors: `terminal-busy`.
 */
export const terminalLineTopic = topic({
  name: "terminal-line",
  access: "workspace",
  params: z.object({
    projectId: ProjectId,
    line: Line,
    directory: Directory,
    exitCode: z.int(),
    /** Whose HDFS the line uses, and where its programs run. */
    location: LocationName.optional(),
    language: z.enum(["en", "zh-TW"]),
  }),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("output"), text: z.string() }),
    z.object({ type: z.literal("clear") }),
    /** The command waits for one `typed`. */
    z.object({ type: z.literal("reading") }),
    z.object({ type: z.literal("exit"), exitCode: z.int(), directory: z.string() }),
  ]),
  input: z.discriminatedUnion("type", [
    /** No text is the end of input. */
    z.object({ type: z.literal("typed"), text: z.string() }),
    z.object({ type: z.literal("shown"), characters: z.int().nonnegative() }),
    z.object({ type: z.literal("interrupt") }),
  ]),
});
export type TerminalEvent = z.infer<typeof terminalLineTopic.event>;
export type TerminalInput = z.infer<typeof terminalLineTopic.input>;

export const completeLine = route({
  method: "POST",
  path: "/projects/:projectId/terminal/completion",
  summary: "Carry a terminal line on as far as is certain, and give the choices from there",
  access: "workspace",
  params: ProjectParams,
  body: z.object({ text: Line, directory: Directory, location: LocationName.optional() }),
  response: z.object({ text: z.string(), choices: z.array(z.string()) }),
});
