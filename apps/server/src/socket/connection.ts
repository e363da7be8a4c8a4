import type { User } from "@howdah/protocol/accounts";
import { ClientMessage, type ServerMessage, signedOutCloseCode, type Topic } from "@howdah/protocol/socket";
import type { FastifyBaseLogger } from "fastify";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import { checkAccess, type Session } from "../http/access.ts";
import { invalidRequest, notFound, toApiError, tooManyRequests } from "../http/api-error.ts";
import type { RequestRate } from "../http/request-rate.ts";

export const maxSubscriptionsPerSocket = 256;
/** A browser that falls this far behind is cut off. It reconnects, and asks for what it still needs. */
export const maxBacklogBytes = 32 * 2 ** 20;
const policyViolationCloseCode = 1008;

export interface Subscription<Params, Event, Input> {
  readonly user: User;
  readonly params: Params;
  /** Aborts when the subscriber leaves, the handler settles or the server stops. */
  readonly signal: AbortSignal;
  /** Resolves when `signal` aborts: a handler that only forwards events waits for this. */
  readonly closed: Promise<void>;
  /** Resolves once the network has taken the event: await it to keep a slow browser's pace. Never rejects. */
  send(event: Event): Promise<void>;
  /** Set the listener before the handler's first `await`. If it throws, the subscription ends with that error. */
  onInput(listener: (input: Input) => void): void;
}

export interface ServedTopic {
  readonly topic: Topic;
  readonly handler: (subscription: Subscription<unknown, unknown, unknown>) => Promise<void>;
}

interface OpenSubscription {
  readonly ended: AbortController;
  receive(data: unknown): void;
}

/** One browser's socket, and the subscriptions that it carries. */
export class Connection {
  /** Resolves when the socket has closed and its handlers have settled. */
  readonly finished: Promise<unknown>;
  private readonly subscriptions = new Map<number, OpenSubscription>();
  private readonly running = new Set<Promise<void>>();
  private answeredPing = true;

  constructor(
    private readonly socket: WebSocket,
    readonly session: Session,
    private readonly topics: ReadonlyMap<string, ServedTopic>,
    private readonly rate: RequestRate,
    private readonly log: FastifyBaseLogger,
  ) {
    socket.on("message", (data) => this.receive(data));
    socket.on("pong", () => {
      this.answeredPing = true;
    });
    this.finished = new Promise((resolve) => socket.once("close", resolve)).then(() => {
      for (const id of this.subscriptions.keys()) this.end(id);
      return Promise.all(this.running);
    });
  }

  /** Drops a browser that has not answered since the last beat, such as a laptop that went to sleep. */
  beat(): void {
    if (!this.answeredPing) this.socket.terminate();
    this.answeredPing = false;
    this.socket.ping();
    this.checkSession();
  }

  checkSession(): void {
    if (!this.session.isLive()) this.socket.close(signedOutCloseCode, "signed-out");
  }

  async close(): Promise<void> {
    this.socket.terminate();
    await this.finished;
  }

  private receive(data: RawData): void {
    this.checkSession();
    if (this.socket.readyState !== this.socket.OPEN) return;
    let message: ClientMessage;
    try {
      message = ClientMessage.parse(JSON.parse(data.toString()));
      if (message.type === "subscribe" && this.subscriptions.has(message.id)) throw new Error("id in use");
    } catch {
      this.socket.close(policyViolationCloseCode, "invalid-request");
      return;
    }
    try {
      if (message.type === "subscribe") this.subscribe(message.id, message.topic, message.params);
      else if (message.type === "input") this.subscriptions.get(message.id)?.receive(message.data);
      else this.end(message.id);
    } catch (error) {
      this.fail(message.id, error);
    }
  }

  private subscribe(id: number, name: string, rawParams: unknown): void {
    // Not awaited: the handler must be listening before its first input is read.
    this.rate
      .count(this.session.user)
      .catch(() => this.socket.close(policyViolationCloseCode, "request-rate"));
    const served = this.topics.get(name);
    if (!served) throw notFound();
    const { topic, handler } = served;
    checkAccess(topic.access, this.session, rawParams);
    if (this.running.size >= maxSubscriptionsPerSocket) throw tooManyRequests();
    const params = parse(topic.params, rawParams);

    const ended = new AbortController();
    const { signal } = ended;
    let listener: ((input: unknown) => void) | undefined;
    this.subscriptions.set(id, {
      ended,
      receive(data): void {
        const input = parse(topic.input ?? z.never(), data);
        listener?.(input);
      },
    });
    const run = handler({
      user: this.session.user,
      params,
      signal,
      closed: new Promise((resolve) => signal.addEventListener("abort", () => resolve())),
      send: async (data) => (signal.aborted ? undefined : this.send({ type: "event", id, data })),
      onInput(next): void {
        listener = next;
      },
    })
      .then(
        () => signal.aborted || this.end(id, { type: "end", id }),
        (error) => signal.aborted || this.fail(id, error),
      )
      .then(() => void this.running.delete(run));
    this.running.add(run);
  }

  private fail(id: number, error: unknown): void {
    this.end(id, { type: "error", id, error: toApiError(error, this.log).body });
  }

  private end(id: number, lastMessage?: ServerMessage): void {
    this.subscriptions.get(id)?.ended.abort();
    this.subscriptions.delete(id);
    if (lastMessage) void this.send(lastMessage);
  }

  private send(message: ServerMessage): Promise<void> {
    if (this.socket.bufferedAmount > maxBacklogBytes) this.socket.terminate();
    return new Promise((resolve) => this.socket.send(JSON.stringify(message), () => resolve()));
  }
}

function parse(schema: z.ZodType, data: unknown): unknown {
  const result = schema.safeParse(data);
  if (!result.success) throw invalidRequest(z.prettifyError(result.error));
  return result.data;
}
