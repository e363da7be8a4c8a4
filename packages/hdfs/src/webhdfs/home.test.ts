import { expect, test } from "vitest";
import { clientOf, smallServer } from "../cluster/testing/small-server.ts";
import { Home } from "./home.ts";
import { WebHdfs } from "./web-hdfs.ts";

test("a home is closed from the start, so a break while it is made leaves it closed", async () => {
  const made = {};
  const nameNode = await smallServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://namenode");
    const refuse = (status, exception) =>
      response.writeHead(status).end(JSON.stringify({ RemoteException: { exception } }));
    if (searchParams.get("op") === "GETFILESTATUS") return refuse(404, "FileNotFoundException");
    if (searchParams.get("op") !== "MKDIRS") return refuse(403, "SafeModeException");
    made[pathname.replace(/^\/webhdfs\/v1|\/$/g, "")] = searchParams.get("permission");
    response.end('{"boolean":true}');
  });
  const home = new Home(new WebHdfs(clientOf([nameNode]), "howdah-a"), 0o700);
  await expect(home.prepare()).rejects.toMatchObject({ fault: "safe-mode" });
  expect(made).toEqual({ "/user": "755", "/user/howdah-a": "700" });
});
