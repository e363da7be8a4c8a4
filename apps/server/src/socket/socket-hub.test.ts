import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { maxClientMessageBytes, topic } from "@howdah/protocol/socket";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ApiError } from "../http/api-error.ts";
import { startTestServer } from "../testing/test-server.ts";
import { maxBacklogBytes, maxSubscriptionsPerSocket } from "./connection.ts";
import { maxSocketsPerUser, type TopicHandler } from "./socket-hub.ts";

const chat = topic({
  name: "chat",
  access: "signed-in",
  params: z.object({ greeting: z.string() }),
  event: z.string(),
  input: z.string(),
});
const params = { greeting: "hello" };
const subscribe = (id: number) => JSON.stringify({ type: "subscribe", id, topic: "chat", params });
const serveChat = (handler: TopicHandler<typeof chat>) =>
  startTestServer({ extend: ({ hub }) => hub.serve(chat, handler) });
const megabyte = "x".repeat(2 ** 20);

test("events flow until the handler returns, and input reaches it", async () => {
  const { owner } = await serveChat(async ({ user, params, send, onInput }) => {
    const answer = new Promise<string>(onInput);
    await send(`${params.greeting} ${user.name}`);
    await send(await answer);
  });
  const subscriber = await owner.subscribe(chat, params);
  subscriber.send("bye");
  const events = [];
  for await (const event of subscriber) events.push(event);
  expect(events).toEqual(["hello owner", "bye"]);
});

test("bad parameters, bad input, an unknown topic and a refusal each end the subscription with a code", async () => {
  const { owner } = await serveChat(async ({ params, closed }) => {
    if (params.greeting === "no") throw new ApiError(403, "refused", "No.");
    await closed;
  });
  const failure = async (name: string, params: object, input?: unknown) => {
    const subscriber = await owner.subscribe({ ...chat, name }, params as never);
    if (input) subscriber.send(input as never);
    return subscriber.next().catch((error) => error.code);
  };
  expect(await failure("chat", {})).toBe("invalid-request");
  expect(await failure("chat", params, 5)).toBe("invalid-request");
  expect(await failure("other", params)).toBe("not-found");
  expect(await failure("chat", { greeting: "no" })).toBe("refused");
});

test.each([
  ["is not JSON", "{", 1008],
  ["has no known type", '{"type":"shout"}', 1008],
  ["is too long", "x".repeat(maxClientMessageBytes + 1), 1009],
])("a message that %s closes the socket", async (_, message, code) => {
  const socket = await (await startTestServer()).owner.openSocket();
  socket.send(message);
  expect((await once(socket, "close"))[0]).toBe(code);
});

test("a handler is told of an unsubscribe and of a lost socket, and shutdown waits for it", async () => {
  let open = 0;
  const server = await serveChat(async ({ closed }) => {
    open++;
    await closed;
    await setImmediate();
    open--;
  });
  const [first, second] = [await server.owner.openSocket(), await server.owner.openSocket()];
  for (const id of [1, 2]) first.send(subscribe(id));
  second.send(subscribe(1));
  await vi.waitUntil(() => open === 3, 60_000);
  first.send(JSON.stringify({ type: "unsubscribe", id: 1 }));
  await vi.waitUntil(() => open === 2, 60_000);
  first.terminate();
  await vi.waitUntil(() => open === 1, 60_000);
  await server.close();
  expect(open).toBe(0);
});

test("a handler that awaits `send` keeps a slow browser's pace", async () => {
  const total = (2 * maxBacklogBytes) / megabyte.length;
  const { owner } = await serveChat(async ({ send }) => {
    for (let sent = 0; sent < total; sent++) await send(megabyte);
  });
  let received = 0;
  for await (const _ of await owner.subscribe(chat, params)) received++;
  expect(received).toBe(total);
});

test("a browser that falls too far behind is cut off", async () => {
  let isDone = false;
  const { owner } = await serveChat(async ({ send, signal }) => {
    for (let bytes = 0; bytes < 4 * maxBacklogBytes && !signal.aborted; bytes += megabyte.length) {
      void send(megabyte);
      await setImmediate();
    }
    isDone = true;
  });
  const socket = await owner.openSocket();
  socket.pause();
  socket.send(subscribe(1));
  await vi.waitUntil(() => isDone, 60_000);
  socket.resume();
  expect((await once(socket, "close"))[0]).toBe(1006);
});

test.each([
  [maxBacklogBytes, "sent"],
  [maxBacklogBytes + 1, 1006],
])("behind a backlog of %i bytes, the browser gets %s", async (bytes, outcome) => {
  const socket = await (await serveChat(({ send }) => send("sent"))).owner.openSocket();
  const backlog = vi.spyOn(Object.getPrototypeOf(socket), "bufferedAmount", "get").mockReturnValue(bytes);
  onTestFinished(() => backlog.mockRestore());
  socket.send(subscribe(1));
  const [first] = await Promise.race([once(socket, "message"), once(socket, "close")]);
  expect(String(first)).toContain(String(outcome));
});

test("subscriptions and sockets are limited in number", async () => {
  const { owner } = await serveChat(({ closed }) => closed);
  const socket = await owner.openSocket();
  for (let id = 0; id <= maxSubscriptionsPerSocket; id++) socket.send(subscribe(id));
  expect(JSON.parse((await once(socket, "message"))[0])).toMatchObject({
    id: maxSubscriptionsPerSocket,
    error: { code: "too-many-requests" },
  });
  for (let count = 1; count < maxSocketsPerUser; count++) await owner.openSocket();
  await expect(owner.openSocket()).rejects.toThrow("429");
});

test("a topic that states no access rule stops the server from starting", async () => {
  const starting = startTestServer({
    extend: ({ hub }) => hub.serve({ ...chat, access: undefined as never }, async () => {}),
  });
  await expect(starting).rejects.toThrow("The topic chat states no access rule");
});
