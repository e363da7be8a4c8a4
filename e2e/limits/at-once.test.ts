import { once } from "node:events";
import { boardTopic } from "@howdah/protocol/board";
import { reviewFile } from "@howdah/protocol/coach";
import { uploadZip } from "@howdah/protocol/files";
import { viewPage } from "@howdah/protocol/viewer";
import { Turns } from "@howdah/server/accounts/turns";
import { HOME, serverWith } from "@howdah/server/files/testing/files-server";
import { startTestServer } from "@howdah/server/testing/test-server";
import { rawZip } from "@howdah/server/zip/testing/raw-zip";
import { describe, expect, vi } from "vitest";
import { requireAll, testBothSides, times } from "./both-sides.ts";

describe("one user's requests", () => {
  type Setting = Awaited<ReturnType<typeof serverWith>>;
  /** Holds each request at its first call of `method`, until all have got there or have been refused. */
  async function together(
    count: number,
    { hdfs }: Setting,
    method: string,
    ask: (n: number) => Promise<unknown>,
  ) {
    const prototype = Object.getPrototypeOf(hdfs);
    const real = prototype[method];
    let arrived = 0;
    const allArrived = vi.waitUntil(() => arrived >= count, 60_000);
    const spy = vi.spyOn(prototype, method).mockImplementation(async function (...args) {
      arrived++;
      await allArrived;
      return real.apply(this, args);
    });
    const refusals: unknown[] = [];
    const refuse = (error: unknown) => {
      refusals.push(error);
      arrived++;
    };
    await Promise.all(times(count, (n) => ask(n).catch(refuse)));
    spy.mockRestore();
    if (refusals.length > 0) throw refusals[0];
  }
  testBothSides<Setting>(
    () => serverWith({ a: "a" }),
    [
      [
        "readings at once",
        16,
        /[Tt]oo many/,
        (size, on) =>
          together(size, on, "stat", () =>
            on.api.call(viewPage, { query: { path: `${HOME}/a`, merge: true } }),
          ),
      ],
      [
        "unpackings at once",
        4,
        /[Tt]oo many/,
        (size, on) =>
          together(size, on, "quota", (n) =>
            on.api.call(uploadZip, { query: { path: `${HOME}/${size}-${n}` }, body: rawZip({ name: "a" }) }),
          ),
      ],
      [
        "bytes of a socket's message",
        256 * 1024,
        /closed with 1009/,
        async (size, { api }) => {
          const socket = await api.openSocket();
          socket.send(
            JSON.stringify({ type: "subscribe", id: 1, topic: "account", params: {} }).padEnd(size),
          );
          const [first] = await Promise.race([once(socket, "message"), once(socket, "close")]);
          if (typeof first === "number") throw new Error(`closed with ${first}`);
        },
      ],
      [
        "characters of a file that gets advice",
        100_000,
        /100000/,
        (size, { api }) => api.call(reviewFile, { body: { path: "a.ts", text: " ".repeat(size) } }),
      ],
      [
        "pieces of advice",
        20,
        /kept 20/,
        async (size, { api }) => {
          const body = { path: "a.ts", text: "[10, 9].sort();\n".repeat(size) };
          requireAll((await api.call(reviewFile, { body })).length, size);
        },
      ],
    ],
  );
});

describe("signing in", () => {
  testBothSides(
    () => new Turns(2),
    [
      [
        "passwords that wait for one asker",
        2000,
        /[Tt]oo many/,
        async (size, turns) => {
          const outcomes = await Promise.allSettled(times(size, () => turns.take("room", async () => {})));
          for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
        },
      ],
    ],
  );
});

describe("a class", () => {
  async function startClass() {
    const server = await startTestServer();
    const room = await server.addClass({ students: ["s001"] });
    return { server, ...room, student: room.students[0]!.user };
  }
  testBothSides(startClass, [
    [
      "runs in the board's queue",
      100,
      /kept 100/,
      async (size, { server: { folder }, teacher, student, classId }) => {
        const add =
          folder.sql(`INSERT INTO runs (user_id, origin, entry, args_json, state, created_at_ms, lease_id)
          VALUES (?, 'command-line', 'Main.ts', '[]', 'queued', 0, ?)`);
        await folder.commit(() => {
          folder.sql("DELETE FROM runs").run();
          times(size, () => add.run(student.id, folder.leases.ownId));
        });
        const { queue, unlistedRuns } = await (await teacher.subscribe(boardTopic, { classId })).next();
        expect(queue.length + unlistedRuns).toBe(size);
        requireAll(queue.length, size);
      },
    ],
  ]);
});
