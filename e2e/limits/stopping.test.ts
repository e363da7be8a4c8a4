import { EventEmitter, once } from "node:events";
import { get } from "node:http";
import { setImmediate } from "node:timers/promises";
import { createApp } from "@howdah/server/app";
import { serveCommand } from "@howdah/server/cli/serve-command";
import { createServer } from "@howdah/server/http/create-server";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { afterEach, vi } from "vitest";
import { advanceToEndOf, stopTimers, testBothSides } from "./both-sides.ts";

/** The command and its HTTP server are real, and the work that holds them up is the test's. */
vi.mock("@howdah/server/app", () => ({ createApp: vi.fn() }));
vi.mock("@howdah/server/operating/process-log", () => ({ logProcessEvents() {} }));
afterEach(() => void vi.restoreAllMocks());

const bareServer = () => createServer({ hostNames: [], logStream: { write() {} } });

async function answerAfter(seconds: number) {
  const events = new EventEmitter();
  const server = await bareServer();
  server.get("/", async () => {
    events.emit("asked");
    await once(events, "answer");
    return "done";
  });
  // Fake timers do not reach this one of Node's.
  vi.spyOn(AbortSignal, "timeout").mockImplementation((delayMs) => {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), delayMs);
    events.emit("waiting");
    return timeout.signal;
  });
  const url = await server.listen({ host: "127.0.0.1", port: 0 });
  const answered = once(get(url, { agent: false }), "response");
  answered.catch(() => {});
  await once(events, "asked");
  const waiting = once(events, "waiting");
  const closed = server.close();
  await waiting;
  advanceToEndOf(seconds);
  await setImmediate();
  events.emit("answer");
  await closed;
  (await answered)[0].resume();
}

async function closeAfter(seconds: number) {
  const server = await bareServer();
  server.addHook("onClose", async () => advanceToEndOf(seconds));
  vi.mocked(createApp).mockResolvedValue({ server });
  vi.spyOn(console, "log").mockImplementation(() => {});
  // Told to stop at once, with no signal to the process that runs the tests.
  const realOn = process.on.bind(process);
  vi.spyOn(process, "on").mockImplementation((name, listener) => {
    if (name === "SIGTERM") listener();
    return String(name).startsWith("SIG") ? process : realOn(name, listener);
  });
  let exitCode: unknown;
  vi.spyOn(process, "exit").mockImplementation((code) => {
    exitCode = code;
  });
  const returned = await serveCommand({ dataPath: temporaryPath(), args: ["--port", "0"] });
  vi.clearAllTimers();
  vi.restoreAllMocks();
  if ((exitCode ?? returned) !== 0) throw new Error(`exit code ${exitCode ?? returned}`);
}

testBothSides(stopTimers, [
  ["seconds for a request under way", 5, /socket hang up|ECONNRESET/, answerAfter],
  ["seconds for the server to stop", 15, /exit code 1/, closeAfter],
]);
