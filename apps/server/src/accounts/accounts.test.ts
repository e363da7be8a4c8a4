import { once } from "node:events";
import { getMe, signIn, signOut } from "@howdah/protocol/accounts";
import { signedOutCloseCode } from "@howdah/protocol/socket";
import { expect, test } from "vitest";
import { ApiClient } from "../testing/api-client.ts";
import { startTestServer, type TestServer } from "../testing/test-server.ts";
import { makeOwnerLink } from "./sign-in-link.ts";

const newToken = async ({ folder, url }: TestServer) =>
  new URL(await makeOwnerLink(folder, url)).hash.slice(1);

test("a link signs in the owner once, however many try it together", async () => {
  const server = await startTestServer();
  const token = await newToken(server);
  const responses = await Promise.all(
    [1, 2, 3].map(() => new ApiClient(server.url).request(signIn, { body: { token } })),
  );
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
  const signedIn = responses.find(({ ok }) => ok)!;
  expect(await signedIn.json()).toMatchObject({ name: "owner" });
  expect(signedIn.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict$/);
});

test("a link's token is no session, and a session's is no link", async () => {
  const server = await startTestServer();
  const [name, sessionToken] = server.owner.cookie.split("=");
  const client = new ApiClient(server.url);
  await expect(client.signIn(sessionToken!)).rejects.toMatchObject({ code: "sign-in-link-invalid" });
  client.cookie = `${name}=${await newToken(server)}`;
  await expect(client.call(getMe)).rejects.toMatchObject({ status: 401, code: "signed-out" });
});

test("links and sessions expire", async () => {
  const server = await startTestServer();
  const token = await newToken(server);
  server.folder.sql("UPDATE tokens SET expires_at_ms = ?").run(Date.now());
  await expect(server.owner.call(getMe)).rejects.toMatchObject({ code: "signed-out" });
  await expect(server.owner.signIn(token)).rejects.toMatchObject({ code: "sign-in-link-invalid" });
});

test("signing out ends that session and its socket, and no other", async () => {
  const server = await startTestServer();
  const other = new ApiClient(server.url);
  await other.signIn(await newToken(server));
  const closed = once(await server.owner.openSocket(), "close");
  await server.owner.call(signOut);
  expect((await closed)[0]).toBe(signedOutCloseCode);
  await expect(server.owner.call(getMe)).rejects.toMatchObject({ code: "signed-out" });
  expect(await other.call(getMe)).toMatchObject(server.owner.user);
});

test("a session outlives the server", async () => {
  const first = await startTestServer();
  await first.close();
  first.owner.url = (await startTestServer({ dataPath: first.folder.path })).url;
  expect(await first.owner.call(getMe)).toMatchObject(first.owner.user);
});
