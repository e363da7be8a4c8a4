import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";

async function serveSmallApp() {
  const outside = temporaryPath();
  const webAppPath = join(outside, "dist");
  mkdirSync(join(webAppPath, "assets"), { recursive: true });
  writeFileSync(join(outside, "secret.txt"), "secret");
  writeFileSync(join(webAppPath, "index.html"), "the page");
  writeFileSync(join(webAppPath, "icon.svg"), "the icon");
  writeFileSync(join(webAppPath, "assets/app.js"), "the script");
  writeFileSync(join(webAppPath, "assets/app.js.br"), brotliCompressSync("the script"));
  return (await startTestServer({ webAppPath })).url;
}

test("an asset is sent compressed, to be kept for good", async () => {
  const response = await fetch(`${await serveSmallApp()}/assets/app.js`, {
    headers: { "accept-encoding": "br" },
  });
  expect(await response.text()).toBe("the script");
  expect(response.headers.get("content-encoding")).toBe("br");
  expect(response.headers.get("cache-control")).toContain("immutable");
});

test.each(["/", "/sign-in", "/projects/1/src/Word%25Count.ts", "/hdfs/%E8%A5%BF/", "/hdfs/a%5Cb/.hidden"])(
  "%s gets the page, which is never kept",
  async (path) => {
    const response = await fetch((await serveSmallApp()) + path);
    expect([response.status, await response.text()]).toEqual([200, "the page"]);
    expect(response.headers.get("cache-control")).toBe("no-cache");
    expect(response.headers.get("content-security-policy")).toContain("default-src 'self'");
  },
);

test.each(["/assets/gone.js", "/api/gone", "/assets/..%2f..%2fsecret.txt"])(
  "%s is not found",
  async (path) => {
    const response = await fetch((await serveSmallApp()) + path);
    expect([response.status, await response.json()]).toMatchObject([404, { code: "not-found" }]);
  },
);

test("a file beside the page is served as itself", async () => {
  expect(await (await fetch(`${await serveSmallApp()}/icon.svg`)).text()).toBe("the icon");
});
