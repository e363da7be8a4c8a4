import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { myHandTopic } from "@howdah/protocol/board";
import { deleteFiles, downloadFiles, filesChangedTopic, uploadFile } from "@howdah/protocol/files";
import { myLabsTopic } from "@howdah/protocol/labs";
import {
  listEntries,
  listProjects,
  projectEntriesTopic,
  projectListTopic,
  saveFile,
} from "@howdah/protocol/projects";
import { type Route, type RouteInput, type RouteOutput, routeUrl } from "@howdah/protocol/route";
import type { RunEvent } from "@howdah/protocol/run-event";
import { createRun, type RunBatch, recentRunsTopic, runEventsTopic } from "@howdah/protocol/runs";
import type { ServerMessage, Topic } from "@howdah/protocol/socket";
import type { UserClient } from "@howdah/server/testing/test-class";

const PROGRAM = "WordCount.ts";
const MAP_BODY = "for (const word of tokenize(line)) context.write(word, 1);";
/** Below the server's own, so that no request leaves on a connection that is just being closed. */
const KEEP_ALIVE_MS = 60_000;

type Socket = Awaited<ReturnType<UserClient["openSocket"]>>;

/** A student at their browser: one socket with the IDE's subscriptions, and the first project's WordCount. */
export class Seat {
  readonly home: string;
  private readonly agent = new Agent({ keepAlive: true, timeout: KEEP_ALIVE_MS });
  private socket!: Socket;
  private readonly listeners = new Map<number, (message: ServerMessage | undefined) => void>();
  private lastId = 0;
  private projectId = 0;
  private starter = "";
  private revision = 0;
  private saving = Promise.resolve();
  private words: string[] = [];
  private weight = 0;

  constructor(readonly client: UserClient) {
    this.home = `/user/${client.user.name}`;
  }

  /** Without `fetch` and schemas, which would take much of the cores' time from the server that is measured. */
  async call<R extends Route>(
    route: R,
    input: RouteInput<R, string | Buffer>,
  ): Promise<RouteOutput<R, Buffer>> {
    const { body } = input as { body?: unknown };
    const isBytes = route.body === "bytes";
    const type = route.body && { "content-type": isBytes ? "application/octet-stream" : "application/json" };
    const headers = { cookie: this.client.cookie, ...type };
    const sent = request(this.client.url + routeUrl(route, input), {
      method: route.method,
      headers,
      agent: this.agent,
    });
    const [response] = await once(sent.end(isBytes ? body : JSON.stringify(body)), "response");
    const chunks: Buffer[] = [];
    await once(
      response.on("data", (chunk: Buffer) => chunks.push(chunk)),
      "end",
    );
    const answer = Buffer.concat(chunks);
    if (response.statusCode >= 300) throw new Error(`${route.method} ${route.path}: ${answer}`);
    const output = route.response === "bytes" ? answer : route.response && JSON.parse(String(answer));
    return output as RouteOutput<R, Buffer>;
  }

  /** Gives the student words of their own to count. */
  async sitDown(): Promise<void> {
    this.projectId = (await this.call(listProjects, {}))[0]!.id;
    const entries = await this.call(listEntries, { params: { projectId: this.projectId } });
    const source = entries.find(({ path }) => path === PROGRAM);
    assert(source?.kind === "file" && source.text?.includes(MAP_BODY));
    this.starter = source.text!;
    this.revision = source.revision;
    const { id, name } = this.client.user;
    for (const file of [1, 2]) {
      const words = Array.from({ length: 6 }, (_, index) => `${name}-${(id * file * index) % 7}`);
      const query = { path: `${this.home}/words/${file}.txt` };
      await this.call(uploadFile, { query, body: `${words.join(" ")}\n` });
      this.words.push(...words);
    }
    await this.connect();
  }

  async connect(): Promise<void> {
    this.socket = await this.client.openSocket();
    this.socket.on("message", (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      this.listeners.get(message.id)?.(message);
    });
    this.socket.on("close", () => {
      for (const listener of this.listeners.values()) listener(undefined);
    });
    const { projectId } = this;
    await Promise.all([
      this.firstEvent(projectListTopic, {}),
      this.firstEvent(projectEntriesTopic, { projectId }),
      this.firstEvent(filesChangedTopic, {}),
      this.firstEvent(recentRunsTopic, {}),
      this.firstEvent(myLabsTopic, {}),
      this.firstEvent(myHandTopic, {}),
    ]);
  }

  async disconnect(): Promise<void> {
    assert.equal(this.socket.readyState, this.socket.OPEN, "The server dropped a socket.");
    this.closeIdleConnections();
    this.socket.close();
    await once(this.socket, "close");
  }

  closeIdleConnections(): void {
    this.agent.destroy();
  }

  /** Subscribes, and stays subscribed. */
  async firstEvent(topic: Topic, params: object): Promise<void> {
    await new Promise((resolve, reject) => this.follow(topic, params, resolve).catch(reject));
  }

  /** Saves a source that no other run has had: each word counts for another number. */
  async edit(): Promise<void> {
    this.weight = (this.weight || this.client.user.id * 10_000) + 1;
    await this.save(this.withMap(MAP_BODY.replace("1", String(this.weight))));
  }

  withMap(body: string): string {
    return this.starter.replace(MAP_BODY, body);
  }

  /** One save at a time, as in the editor. */
  save(text: string): Promise<void> {
    this.saving = this.saving.then(async () => {
      const body = { path: PROGRAM, text, baseRevision: this.revision };
      const saved = await this.call(saveFile, { params: { projectId: this.projectId }, body });
      this.revision = saved.revision;
    });
    return this.saving;
  }

  /** Presses Run, and follows the run to its end. Gives its events, less what it printed. */
  async run(args: string[], onCreated?: (runId: number) => void): Promise<RunEvent[]> {
    const body = { projectId: this.projectId, entry: PROGRAM, args };
    const { id: runId } = await this.call(createRun, { body });
    onCreated?.(runId);
    const events: RunEvent[] = [];
    await this.follow(runEventsTopic, { runId, after: 0 }, (batch) =>
      events.push(...(batch as RunBatch).events.filter(({ type }) => type !== "output")),
    );
    assert.equal(events.at(-1)?.type, "ended", `Run ${runId} was lost.`);
    return events;
  }

  /** Runs the last edit and reads its result. Throws unless that is right. */
  async countWords(): Promise<void> {
    const events = await this.run(["words", "output"]);
    assert.deepEqual(
      events.filter(({ type }) => type === "problem"),
      [],
    );
    const result = await this.call(downloadFiles, {
      query: { path: `${this.home}/output/part-r-00000` },
    });
    const countOf = (word: string): number => this.words.filter((other) => other === word).length;
    const rows = [...new Set(this.words)].sort().map((word) => `${word}\t${countOf(word) * this.weight}\n`);
    assert.equal(String(result), rows.join(""));
  }

  async clearOutput(): Promise<void> {
    await this.call(deleteFiles, { body: { paths: [`${this.home}/output`] } });
  }

  /** Settles when the subscription or the socket ends. */
  private follow(topic: Topic, params: unknown, onEvent: (event: unknown) => void): Promise<void> {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ type: "subscribe", id, topic: topic.name, params }));
    return new Promise((resolve, reject) => {
      this.listeners.set(id, (message) => {
        if (message?.type === "event") return onEvent(message.data);
        this.listeners.delete(id);
        if (message?.type === "error") reject(new Error(message.error.message));
        else resolve();
      });
    });
  }
}
