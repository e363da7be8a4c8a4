import websocket from "@fastify/websocket";
import { actorOf, type User } from "@howdah/protocol/accounts";
import { maxClientMessageBytes, socketPath, type Topic } from "@howdah/protocol/socket";
import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import { requireRule } from "../http/access.ts";
import { tooManyRequests } from "../http/api-error.ts";
import type { RequestRate } from "../http/request-rate.ts";
import { Connection, type ServedTopic, type Subscription } from "./connection.ts";

const heartbeatMs = 30_000;
export const maxSocketsPerUser = 64;

export type TopicHandler<T extends Topic> = (
  subscription: Subscription<z.output<T["params"]>, z.input<T["event"]>, z.output<T["input"]>>,
) => Promise<void>;

export interface SocketHub {
  /** A subscription lasts until its handler settles: it then gets `end`, or what was thrown as `error`. */
  serve<T extends Topic>(topic: T, handler: TopicHandler<T>): void;
  /** Closes the sockets of a user's sessions that have ended. */
  dropEndedSessions(user: User): void;
  /** Closes a user's sockets and those of their visitors, so that each subscription is checked afresh. */
  reconnect(user: User): void;
  /** Closes every socket, and waits for the handlers. */
  close(): Promise<void>;
}

export async function createSocketHub(app: FastifyInstance, rate: RequestRate): Promise<SocketHub> {
  const topics = new Map<string, ServedTopic>();
  const connections = new Set<Connection>();
  const connectionsOf = (user: User): Connection[] =>
    [...connections].filter(({ session }) => actorOf(session.user).id === user.id);

  await app.register(websocket, {
    options: { maxPayload: maxClientMessageBytes },
    errorHandler: (_error, socket) => socket.terminate(),
  });
  app.get(
    socketPath,
    {
      websocket: true,
      config: { access: "workspace" },
      preValidation: async ({ session }) => {
        if (connectionsOf(actorOf(session!.user)).length >= maxSocketsPerUser) throw tooManyRequests();
      },
    },
    (socket, { session, log }) => {
      const connection = new Connection(socket, session!, topics, rate, log);
      connections.add(connection);
      void connection.finished.then(() => connections.delete(connection));
    },
  );
  const heartbeat = setInterval(() => {
    for (const connection of connections) connection.beat();
  }, heartbeatMs).unref();

  return {
    serve(topic, handler): void {
      requireRule(topic.access, `The topic ${topic.name}`);
      if (topics.has(topic.name)) throw new Error(`The topic ${topic.name} is served twice.`);
      topics.set(topic.name, { topic, handler: handler as ServedTopic["handler"] });
    },
    dropEndedSessions(user): void {
      for (const connection of connectionsOf(user)) connection.checkSession();
    },
    reconnect({ id }): void {
      for (const connection of connections) {
        const { user } = connection.session;
        if (user.id === id || user.visitor?.id === id) void connection.close();
      }
    },
    async close(): Promise<void> {
      clearInterval(heartbeat);
      await Promise.all([...connections].map((connection) => connection.close()));
    },
  };
}
