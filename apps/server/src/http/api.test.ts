import { once } from "node:events";
import { request } from "node:http";
import { Readable } from "node:stream";
import { buffer, json } from "node:stream/consumers";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { route } from "@howdah/protocol/route";
import { expect, test } from "vitest";
import { z } from "zod";
import { ApiClient } from "../testing/api-client.ts";
import { startTestServer } from "../testing/test-server.ts";
import { ApiError } from "./api-error.ts";

const common = { summary: "A test's own route", access: "signed-in" } as const;
const echo = route({
  ...common,
  method: "POST",
  path: "/echo/:name",
  params: z.object({ name: z.string() }),
  query: z.object({ times: z.coerce.number().default(1) }),
  body: z.object({ text: z.string() }),
  response: z.object({ said: z.string() }),
});
const reverse = route({ ...common, method: "PUT", path: "/reverse", body: "bytes", response: "bytes" });
const download = route({ ...common, method: "GET", path: "/download", response: "bytes" });
const act = route({ ...common, method: "DELETE", path: "/act" });

const startEchoServer = () =>
  startTestServer({
    extend({ api }) {
      api.handle(echo, ({ user, params, query, body }) => ({
        said: `${user.name} ${params.name} ${body.text.repeat(query.times)}`,
        secret: "not in the schema",
      }));
      api.handle(reverse, async ({ body }) => (await buffer(body)).reverse());
    },
  });

test("a handler gets parsed input, and only what the schema names is sent back", async () => {
  const { owner } = await startEchoServer();
  const input = { params: { name: "西 %#?/" }, query: { times: 2 }, body: { text: "a" } };
  expect(await (await owner.request(echo, input)).json()).toEqual({ said: "owner 西 %#?/ aa" });
});

test("bytes stream in, past the limit on JSON, and go out as something that cannot run", async () => {
  const { owner } = await startEchoServer();
  const response = await owner.request(reverse, { body: `${"x".repeat(2 ** 21)}y` });
  expect(await response.text()).toBe(`y${"x".repeat(2 ** 21)}`);
  expect(response.headers.get("content-type")).toBe("application/octet-stream");
  expect(response.headers.get("content-security-policy")).toContain("sandbox");
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
});

test.each([
  ["a wrong type", "/api/echo/a", '{"text":1}', 400, "invalid-request"],
  ["broken JSON", "/api/echo/a", "{", 400, "invalid-request"],
  ["a broken address", "/api/echo/%E0%A4%A", "{}", 400, "invalid-request"],
  ["a huge body", "/api/echo/a", JSON.stringify({ text: "x".repeat(2 ** 20) }), 413, "request-too-large"],
  ["an unknown route", "/api/nothing", "{}", 404, "not-found"],
])("%s is refused with a code", async (_, path, body, status, code) => {
  const { url, owner } = await startEchoServer();
  const headers = { cookie: owner.cookie, "content-type": "application/json" };
  const response = await fetch(url + path, { method: "POST", headers, body });
  expect([response.status, await response.json()]).toEqual([
    status,
    { code, message: expect.any(String), details: expect.any(Object) },
  ]);
});

test("an unexpected error reaches the log, and not the caller", async () => {
  const { owner, logLines } = await startTestServer({
    extend: ({ api }) => api.handle(act, () => Promise.reject(new Error("open /srv/secret"))),
  });
  const response = await owner.request(act);
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("secret");
  expect(logLines.join()).toContain("open /srv/secret");
});

test("a file system's refusal keeps Hadoop's name, even when a download's stream throws it", async () => {
  const missing = new FileSystemError("FileNotFoundException", "File does not exist: /a", "/a");
  const { owner } = await startTestServer({
    extend: ({ api }) => api.handle(download, () => new Readable({ read: () => {} }).destroy(missing)),
  });
  await expect(owner.call(download)).rejects.toMatchObject({
    status: 404,
    code: "FileNotFoundException",
    details: { path: "/a" },
  });
});

test("a handler learns that its caller has gone", async () => {
  const caller = new AbortController();
  let aborted: Promise<unknown> | undefined;
  const { owner } = await startTestServer({
    extend: ({ api }) =>
      api.handle(act, ({ signal }) => {
        aborted = once(signal, "abort");
        caller.abort();
        return aborted;
      }),
  });
  await expect(owner.request(act, {}, caller.signal)).rejects.toThrow();
  await expect(aborted).resolves.toBeDefined();
});

test("a route that states no access rule stops the server from starting", async () => {
  const starting = startTestServer({
    extend: ({ api }) => api.handle({ ...act, access: undefined as never }, () => {}),
  });
  await expect(starting).rejects.toThrow("DELETE /api/act states no access rule");
});

test("every route in the OpenAPI document, but for signing in and health, refuses a caller who is signed out", async () => {
  const { url } = await startTestServer();
  const { paths } = (await (await fetch(`${url}/api/openapi.json`)).json()) as { paths: object };
  const open: string[] = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
      const response = await fetch(url + path.replace(/\{\w+\}/g, "1"), { method });
      if (response.status !== 401) open.push(`${method} ${path}`);
    }
  }
  expect(open.sort()).toEqual([
    "GET /api/health",
    "GET /api/sign-in-options",
    "POST /api/password-session",
    "POST /api/session",
    "POST /api/sign-ups",
  ]);
  await expect(new ApiClient(url).openSocket()).rejects.toThrow("401");
});

test("the OpenAPI document describes a route from its declaration", async () => {
  const { url } = await startEchoServer();
  expect(await (await fetch(`${url}/api/openapi.json`)).json()).toMatchObject({
    paths: {
      "/api/echo/{name}": {
        post: {
          "x-access": "signed-in",
          parameters: [{ name: "times" }, { name: "name" }],
          requestBody: { content: { "application/json": { schema: { required: ["text"] } } } },
          responses: { 200: { content: { "application/json": { schema: { required: ["said"] } } } } },
        },
      },
      "/api/reverse": { put: { requestBody: { content: { "application/octet-stream": {} } } } },
    },
  });
});

test("an upload that is refused midway is still read to its end, so that a browser sees the answer", async () => {
  const { url, owner } = await startTestServer({
    extend: ({ api }) =>
      api.handle(reverse, async ({ body }) => {
        for await (const _ of body) throw new ApiError(413, "enough", "Enough.");
        return Buffer.alloc(0);
      }),
  });
  const headers = { cookie: owner.cookie, "content-type": "application/octet-stream" };
  const upload = request(`${url}/api/reverse`, { method: "PUT", headers }).end(Buffer.alloc(2 ** 26));
  const [[response]] = await Promise.all([once(upload, "response"), once(upload, "finish")]);
  expect(await json(response)).toMatchObject({ code: "enough" });
});

test("JSON far past its limit is read to its end too", async () => {
  const { url, owner } = await startEchoServer();
  const headers = { cookie: owner.cookie, "content-type": "application/json" };
  const sent = request(`${url}/api/echo/a`, { method: "POST", headers }).end(Buffer.alloc(2 ** 25));
  const [[response]] = await Promise.all([once(sent, "response"), once(sent, "finish")]);
  expect(await json(response)).toMatchObject({ code: "request-too-large" });
});

test("an upload that is cut short fails in its handler", async () => {
  let reading: Promise<Buffer> | undefined;
  const { url, owner } = await startTestServer({
    extend: ({ api }) =>
      api.handle(reverse, ({ body }) => {
        reading = buffer(body);
        upload.destroy();
        return reading;
      }),
  });
  const headers = { cookie: owner.cookie, "content-type": "application/octet-stream" };
  const upload = request(`${url}/api/reverse`, { method: "PUT", headers });
  upload.write("the first half");
  await once(upload, "error");
  await expect(reading).rejects.toThrow("aborted");
});

test("shutdown cuts callers off, and keeps the data folder open until their handlers have tidied up", async () => {
  let closing: Promise<void> | undefined;
  let wasOpen = false;
  const server = await startTestServer({
    extend: ({ api, folder }) =>
      api.handle(act, async ({ signal }) => {
        closing = server.close();
        await once(signal, "abort");
        for (let write = 0; write < 20; write++) await folder.flush();
        wasOpen = folder.db.open;
      }),
  });
  await expect(server.owner.call(act)).rejects.toThrow();
  await closing;
  expect(wasOpen).toBe(true);
});
