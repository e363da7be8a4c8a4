import { once } from "node:events";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";

test.each([
  [{ host: "localhost:8642" }, undefined],
  [{ host: "[::1]:8642" }, undefined],
  [{ host: "Howdah.test:8642", origin: "http://howdah.test:8642" }, undefined],
  [{ host: "howdah.test", origin: "https://howdah.test" }, undefined],
  [{ host: "other.test:8642" }, "wrong-host"],
  [{ host: "localhost.other.test" }, "wrong-host"],
  [{ host: "127.0.0.1.other.test" }, "wrong-host"],
  [{ host: "localhost:8642", origin: "http://localhost:3000" }, "wrong-origin"],
  [{ host: "localhost:8642", origin: "http://other.test" }, "wrong-origin"],
  [{ host: "localhost:8642", origin: "null" }, "wrong-origin"],
])("the headers %o give the error %s", async (headers, code) => {
  const { url, owner } = await startTestServer();
  const [response] = await once(
    get(`${url}/api/me`, { headers: { ...headers, cookie: owner.cookie } }),
    "response",
  );
  expect(await json(response)).toMatchObject(code ? { code } : { name: "owner" });
});

test("another site's page cannot open the socket", async () => {
  const { owner } = await startTestServer();
  await expect(owner.openSocket({ origin: "http://other.test" })).rejects.toThrow("403");
});
