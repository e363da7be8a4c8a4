import { on, once } from "node:events";
import { signIn, signInWithPassword } from "@howdah/protocol/accounts";
import type { ApiErrorBody } from "@howdah/protocol/api-error";
import { type Route, type RouteInput, type RouteOutput, routeUrl } from "@howdah/protocol/route";
import { ServerMessage, socketPath, type Topic } from "@howdah/protocol/socket";
import { inVisit } from "@howdah/protocol/visits";
import { WebSocket } from "ws";
import type { z } from "zod";
import { ApiError } from "../http/api-error.ts";

type Bytes = string | Uint8Array | AsyncIterable<Uint8Array>;

export interface Subscriber<T extends Topic> extends AsyncIterable<z.output<T["event"]>> {
  /** The next event. Rejects with the server's error, or if the subscription has ended. */
  next(): Promise<z.output<T["event"]>>;
  send(input: z.input<T["input"]>): void;
  close(): void;
}

/** Calls a real server over HTTP and WebSocket, as a browser would. Refusals are thrown as ApiErrors. */
export class ApiClient {
  cookie = "";

  constructor(
    public url: string,
    private readonly visitedId?: number,
  ) {}

  signIn(token: string): Promise<void> {
    return this.signInBy(signIn, { body: { token } });
  }

  signInWithPassword(name: string, password: string): Promise<void> {
    return this.signInBy(signInWithPassword, { body: { name, password } });
  }

  /** The same session, on a visit to a student. */
  visiting(studentId: number): ApiClient {
    return Object.assign(new ApiClient(this.url, studentId), { cookie: this.cookie });
  }

  /** Calls a route that starts a session, and keeps its cookie. */
  async signInBy<R extends Route>(route: R, input: RouteInput<R, Bytes>): Promise<void> {
    const response = await this.request(route, input);
    if (!response.ok) throw await refusalOf(response);
    this.cookie = response.headers.getSetCookie()[0]!.split(";")[0]!;
  }

  async call<R extends Route>(route: R, input?: RouteInput<R, Bytes>): Promise<RouteOutput<R, Buffer>> {
    const response = await this.request(route, input);
    if (!response.ok) throw await refusalOf(response);
    const bytes = Buffer.from(await response.arrayBuffer());
    const output = route.response === "bytes" ? bytes : route.response?.parse(JSON.parse(bytes.toString()));
    return output as RouteOutput<R, Buffer>;
  }

  /** Like `call`, for a test that looks at the status, the headers or a streamed body. */
  request<R extends Route>(route: R, input?: RouteInput<R, Bytes>, signal?: AbortSignal): Promise<Response> {
    const { body } = (input ?? {}) as { body?: Bytes };
    const isBytes = route.body === "bytes";
    return fetch(this.urlOf(routeUrl(route, (input ?? {}) as RouteInput<R, Bytes>)), {
      method: route.method,
      headers: {
        cookie: this.cookie,
        ...(route.body && { "content-type": isBytes ? "application/octet-stream" : "application/json" }),
      },
      body: isBytes ? body : JSON.stringify(body),
      duplex: "half",
      signal,
    });
  }

  async openSocket(headers: Record<string, string> = {}): Promise<WebSocket> {
    const socket = new WebSocket(this.urlOf(socketPath), { headers: { cookie: this.cookie, ...headers } });
    await once(socket, "open");
    return socket;
  }

  /** Subscribes on a socket of its own. `for await` gives the events up to the subscription's end. */
  async subscribe<T extends Topic>(topic: T, params: z.input<T["params"]>): Promise<Subscriber<T>> {
    const socket = await this.openSocket();
    const messages = on(socket, "message", { close: ["close"] });
    socket.send(JSON.stringify({ type: "subscribe", id: 1, topic: topic.name, params }));

    async function* read(): AsyncGenerator<z.output<T["event"]>> {
      try {
        for await (const [data] of messages) {
          const message = ServerMessage.parse(JSON.parse(data.toString()));
          if (message.type === "end") return;
          if (message.type === "error") throw toError(0, message.error);
          yield topic.event.parse(message.data) as z.output<T["event"]>;
        }
      } finally {
        socket.close();
      }
    }
    const events = read();
    return {
      [Symbol.asyncIterator]: () => events,
      async next() {
        const result = await events.next();
        if (result.done) throw new Error("The subscription has ended.");
        return result.value;
      },
      send: (data) => socket.send(JSON.stringify({ type: "input", id: 1, data })),
      close: () => socket.close(),
    };
  }

  private urlOf(path: string): string {
    return this.url + inVisit(path, this.visitedId);
  }
}

async function refusalOf(response: Response): Promise<ApiError> {
  return toError(response.status, (await response.json()) as ApiErrorBody);
}

function toError(status: number, { code, message, details }: ApiErrorBody): ApiError {
  return new ApiError(status, code, message, details);
}
