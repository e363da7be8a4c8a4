import { z } from "zod";
import { ApiErrorBody } from "./api-error.ts";
import type { Access } from "./route.ts";

export const socketPath = "/api/socket";

/** A longer message from a browser closes its socket. */
export const maxClientMessageBytes = 256 * 1024;

/** The close code of a socket whose session has ended. */
export const signedOutCloseCode = 4401;

/** A stream of events that a browser can subscribe to, over its one socket. */
export interface Topic {
  readonly name: string;
  readonly access: Access;
  readonly params: z.ZodType;
  readonly event: z.ZodType;
  /** What the subscriber may send while subscribed. */
  readonly input?: z.ZodType;
}

export function topic<const T extends Topic>(declaration: T): T {
  return declaration;
}

/** Chosen by the browser, and unique among its open subscriptions. */
const SubscriptionId = z.int();

export const ClientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("subscribe"), id: SubscriptionId, topic: z.string(), params: z.unknown() }),
  z.object({ type: z.literal("input"), id: SubscriptionId, data: z.unknown() }),
  z.object({ type: z.literal("unsubscribe"), id: SubscriptionId }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

/** `end` and `error` are a subscription's last message. */
export const ServerMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("event"), id: SubscriptionId, data: z.unknown() }),
  z.object({ type: z.literal("end"), id: SubscriptionId }),
  z.object({ type: z.literal("error"), id: SubscriptionId, error: ApiErrorBody }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
