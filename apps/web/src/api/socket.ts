import { getMe } from "@howdah/protocol/accounts";
import {
  type ClientMessage,
  type ServerMessage,
  signedOutCloseCode,
  socketPath,
  type Topic,
} from "@howdah/protocol/socket";
import { inVisit } from "@howdah/protocol/visits";
import type { z } from "zod";
import { create } from "zustand";
import { call, queryClient } from "./client.ts";
import { RequestError } from "./errors.ts";
import { useSession } from "./session.ts";
import { visitedId } from "./visit.ts";

interface Subscriber<T extends Topic> {
  /** Asked again at each reconnection, so that a stream can resume where it stopped. */
  params(): z.input<T["params"]>;
  onEvent(event: z.output<T["event"]>): void;
  onEnd?(): void;
  onError?(error: RequestError): void;
  /** With it, a lost connection ends the subscription: for work that must not start twice. */
  onLost?(): void;
}

export interface Subscription<T extends Topic> {
  send(input: z.input<NonNullable<T["input"]>>): void;
  close(): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export const useConnection = create((): "connecting" | "open" | "lost" => "connecting");

const subscribers = new Map<number, Subscriber<Topic> & { topic: string }>();
let lastId = 0;
let socket: WebSocket | undefined;

function send(message: ClientMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function sendSubscribe(id: number): void {
  const { topic, params } = subscribers.get(id)!;
  send({ type: "subscribe", id, topic, params: params() });
}

function receive(message: ServerMessage): void {
  const subscriber = subscribers.get(message.id);
  if (message.type !== "event") subscribers.delete(message.id);
  if (message.type === "event") subscriber?.onEvent(message.data);
  else if (message.type === "end") subscriber?.onEnd?.();
  else subscriber?.onError?.(new RequestError(0, message.error));
}

export function connectSocket(retryMs = FIRST_RETRY_MS): void {
  socket = new WebSocket(location.origin.replace("http", "ws") + inVisit(socketPath, visitedId));
  socket.onopen = () => {
    retryMs = FIRST_RETRY_MS;
    for (const id of subscribers.keys()) sendSubscribe(id);
    if (useConnection.getState() === "lost") void queryClient.invalidateQueries();
    useConnection.setState("open");
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => {
    if (code === signedOutCloseCode) useSession.setState({ isSignedOut: true });
    if (useSession.getState().isSignedOut) return;
    // A refused socket does not say why. If the session has ended, this request finds out.
    if (retryMs === LONGEST_RETRY_MS) call(getMe, {}).catch(() => {});
    useConnection.setState("lost");
    for (const [id, { onLost }] of [...subscribers]) if (onLost && subscribers.delete(id)) onLost();
    // Spread out, so that a whole class does not return to a restarted server in one instant.
    setTimeout(() => connectSocket(Math.min(retryMs * 2, LONGEST_RETRY_MS)), retryMs * (0.5 + Math.random()));
  };
}

/** Lasts across reconnections, until it ends, fails or is closed. */
export function subscribe<T extends Topic>(topic: T, subscriber: Subscriber<T>): Subscription<T> {
  const id = ++lastId;
  subscribers.set(id, { ...subscriber, topic: topic.name });
  sendSubscribe(id);
  return {
    send: (data) => send({ type: "input", id, data }),
    close() {
      if (subscribers.delete(id)) send({ type: "unsubscribe", id });
    },
  };
}
