import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { getMe, signIn } from "@howdah/protocol/accounts";
import { downloadFiles, getQuota, uploadFile } from "@howdah/protocol/files";
import { getHealth } from "@howdah/protocol/health";
import { expect, test } from "vitest";
import { Tokens } from "../accounts/tokens.ts";
import { ApiClient } from "../testing/api-client.ts";
import { startTestServer, type TestServer } from "../testing/test-server.ts";

const publicUrl = new URL("https://class.test:8443");
const logOf = (server: TestServer) => server.logLines.map((line) => JSON.parse(line));

/** Signs in with the headers that a proxy would send. */
async function signInWith(server: TestServer, headers: Record<string, string>) {
  const token = await new Tokens(server.folder, "link").issue(server.owner.user);
  const sent = request(`${server.url}/api${signIn.path}`, {
    method: signIn.method,
    headers: { "content-type": "application/json", ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify({ token })), "response");
  const { code } = await json(response);
  const { address } = logOf(server).findLast(({ msg }) => msg === "request");
  return { code, address, isSecure: /; Secure/.test(response.headers["set-cookie"]?.[0] ?? "") };
}

test("behind a trusted proxy, the address is the client's, the cookie is secure and the origin is the public one", async () => {
  const server = await startTestServer({ publicUrl, trustedProxies: ["127.0.0.0/8"], logLevel: "info" });
  // The first address is whatever the client claimed; the proxy added the second.
  const forwarded = { origin: publicUrl.origin, "x-forwarded-for": "198.51.100.1, 192.0.2.7" };
  for (const host of ["class.test:8443", "class.test", "127.0.0.1:8642"]) {
    expect(await signInWith(server, { ...forwarded, host })).toEqual({
      address: "192.0.2.7",
      isSecure: true,
    });
  }
  (await server.owner.openSocket(forwarded)).close();
  for (const origin of ["https://class.test", "http://class.test:8443", "https://other.test"]) {
    expect(await signInWith(server, { ...forwarded, origin })).toMatchObject({ code: "wrong-origin" });
  }
  expect(await signInWith(server, { "x-forwarded-host": "other.test" })).toMatchObject({
    code: "wrong-host",
  });
  expect(logOf(server).filter(({ level }) => level !== "info")).toEqual([]);
});

test("the cookie is secure behind an HTTPS proxy that nobody has named", async () => {
  const server = await startTestServer({ publicUrl, logLevel: "info" });
  expect(await signInWith(server, { origin: publicUrl.origin })).toMatchObject({ isSecure: true });
  expect(await signInWith(server, { origin: server.url })).toMatchObject({ isSecure: false });
});

test.each([[[]], [["192.0.2.1"]]])(
  "trusting %j, forwarded headers are ignored, with one warning",
  async (trustedProxies) => {
    const server = await startTestServer({ trustedProxies, logLevel: "info" });
    const headers = { "x-forwarded-for": "192.0.2.7", "x-forwarded-proto": "https" };
    expect(await signInWith(server, headers)).toEqual({ address: "127.0.0.1", isSecure: false });
    const disguised = { ...headers, host: "other.test", "x-forwarded-host": "localhost" };
    expect(await signInWith(server, disguised)).toMatchObject({ code: "wrong-host" });
    expect(logOf(server).filter(({ level }) => level === "warn")).toMatchObject([
      { address: "127.0.0.1", msg: expect.stringContaining("--trust-proxy") },
    ]);
  },
);

test("a request is logged as one JSON line, with its user and without its query or cookie", async () => {
  const server = await startTestServer({ logLevel: "info" });
  server.logLines.length = 0;
  await server.owner.request(downloadFiles, { query: { path: "/user/owner/private" } });
  await expect
    .poll(() => logOf(server))
    .toEqual([
      {
        level: "info",
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        reqId: expect.any(String),
        msg: "request",
        method: "GET",
        path: "/api/files/contents",
        status: 404,
        durationMs: expect.any(Number),
        address: "127.0.0.1",
        user: "owner",
      },
    ]);
});

test("health needs no sign-in", async () => {
  const { url } = await startTestServer();
  expect(await new ApiClient(url).call(getHealth)).toEqual({ status: "ok" });
});

test("a stopping server refuses new requests, and lets an upload finish", async () => {
  const server = await startTestServer();
  const { owner } = server;
  const query = { path: "/user/owner/file" };
  const start = Buffer.alloc(4 * 2 ** 20);
  let closed: Promise<void> | undefined;
  async function* body() {
    yield start;
    await expect
      .poll(async () => (await owner.call(getQuota)).usedBytes, { timeout: 30_000 })
      .toBeGreaterThan(0);
    closed = server.close();
    await expect.poll(async () => (await owner.request(getMe)).status, { timeout: 30_000 }).toBe(503);
    yield Buffer.from("the end");
  }
  await owner.call(uploadFile, { query, body: body() });
  await closed;
  const again = await startTestServer({ dataPath: server.folder.path });
  expect(String((await again.owner.call(downloadFiles, { query })).subarray(start.length))).toBe("the end");
});
