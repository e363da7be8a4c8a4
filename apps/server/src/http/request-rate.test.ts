import { once } from "node:events";
import { accountTopic, getMe } from "@howdah/protocol/accounts";
import { expect, onTestFinished, test, vi } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { RequestRate } from "./request-rate.ts";

function stopTheClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
}

test("a user may send 60,000 requests in a minute, and more in the next", async () => {
  stopTheClock();
  const rate = new RequestRate();
  const user = { id: 1, name: "s001" };
  for (let count = 0; count < 60_000; count++) await rate.count(user);
  vi.advanceTimersByTime(45_000);
  await expect(rate.count(user)).rejects.toMatchObject({ details: { limit: 60_000, seconds: 15 } });
  vi.advanceTimersByTime(15_001);
  await rate.count(user);
});

test("requests, subscriptions and visits count against their sender, and nobody else at the address", async () => {
  const server = await startTestServer({ limits: { requestsPerMinute: 4 } });
  const { teacher, students } = await server.addClass();
  const student = students[0]!;
  stopTheClock();
  const socket = await teacher.openSocket();
  const subscribe = (id: number) =>
    socket.send(JSON.stringify({ type: "subscribe", id, topic: accountTopic.name, params: {} }));
  subscribe(1);
  await once(socket, "message");
  await teacher.visiting(student.user.id).call(getMe);
  await teacher.call(getMe);

  await expect(teacher.call(getMe)).rejects.toMatchObject({ status: 429, code: "request-rate" });
  subscribe(2);
  expect(String((await once(socket, "close"))[1])).toBe("request-rate");
  await expect(teacher.openSocket()).rejects.toThrow("429");
  for (let count = 0; count < 4; count++) await student.call(getMe);
});
