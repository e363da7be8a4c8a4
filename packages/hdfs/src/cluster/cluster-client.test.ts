import type { RequestListener } from "node:http";
import { expect, test } from "vitest";
import { clusterUserName, systemUserName } from "./cluster-users.ts";
import { clientOf, smallServer, UNRESOLVABLE_HOST } from "./testing/small-server.ts";

const REQUEST = { service: "webHdfs", path: "/webhdfs/v1/", user: "howdah-a" } as const;

const redirectTo =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(307, { location }).end();

test("a redirect is followed only to a host that the location allows, for reading and for writing", async () => {
  const node = await smallServer((_, response) => response.end('"data"'));
  const nameNode = await smallServer(redirectTo(`${node.url}/block`));
  for (const allowedHosts of [[], ["*.nodes.example", "127.0.0.10"]]) {
    const client = clientOf([nameNode], { allowedHosts });
    for (const asking of [() => client.json(REQUEST), () => client.upload(REQUEST)])
      await expect(asking()).rejects.toThrow(`The DataNode of lab (${node.host}) is not a host that`);
  }
  expect(node.asked).toEqual([]);
  expect(await clientOf([nameNode], { allowedHosts: ["127.0.0.1"] }).json(REQUEST)).toBe("data");
});

test("six redirects are followed, and no more", async () => {
  let left = 6;
  const nameNode = await smallServer((request, response) =>
    left-- > 0 ? redirectTo(`${nameNode.url}/next`)(request, response) : response.end('"data"'),
  );
  const client = clientOf([nameNode], { allowedHosts: ["127.0.0.1"] });
  expect(await client.json(REQUEST)).toBe("data");
  left = 7;
  await expect(client.json(REQUEST)).rejects.toMatchObject({ reason: "endless redirects" });
});

test("a DataNode whose name does not resolve is named, and the host map reaches it", async () => {
  const node = await smallServer((request, response) => response.end(JSON.stringify(request.headers.host)));
  const name = `${UNRESOLVABLE_HOST}:9864`;
  const nameNode = await smallServer(redirectTo(`http://${name}/block`));
  await expect(clientOf([nameNode], { allowedHosts: ["*.invalid"] }).json(REQUEST)).rejects.toThrow(
    `The DataNode of lab (${name}) has a name that this server cannot resolve. The location's host map needs`,
  );
  expect(await clientOf([nameNode], { hostMap: { [name]: node.host } }).json(REQUEST)).toBe(name);
});

test("a standby NameNode is passed over, and not asked again while the other answers", async () => {
  const standby = await smallServer((_, response) =>
    response.writeHead(403).end(JSON.stringify({ RemoteException: { exception: "StandbyException" } })),
  );
  const active = await smallServer((_, response) => response.end("1"));
  const client = clientOf([standby, active]);
  expect([await client.json(REQUEST), await client.json(REQUEST)]).toEqual([1, 1]);
  expect(standby.asked).toHaveLength(1);
  await expect(clientOf([standby]).json(REQUEST)).rejects.toMatchObject({ fault: "standby" });
});

test.each<[string, RequestListener]>([
  ["asks for Kerberos", (_, response) => response.writeHead(401, { "www-authenticate": "Negotiate" }).end()],
  ["did not answer as Hadoop does", (_, response) => response.end("<html>Welcome</html>")],
  ["did not answer as Hadoop does", redirectTo("/again")],
  ["broke the connection", (request) => request.socket.destroy()],
])("a NameNode that %s is said to", async (words, answer) => {
  await expect(clientOf([await smallServer(answer)]).json(REQUEST)).rejects.toThrow(
    `The NameNode of lab (namenode-0:9870) ${words}`,
  );
});

test("HTTPS to a plain port suggests the other scheme", async () => {
  const client = clientOf([await smallServer(() => {})], { webHdfs: ["https://namenode-0:9870"] });
  await expect(client.json(REQUEST)).rejects.toMatchObject({ fault: "wrong-scheme" });
});

test("no two people are one user of the cluster, and none is Howdah's own", () => {
  const names = ["a", "A", "a b", "a_x20_b", "_x", "__system", "_system", "學生", "a&doas=hdfs", "hdfs"];
  const users = [...names.map((name) => clusterUserName("howdah-", name)), systemUserName("howdah-")];
  expect(new Set(users).size).toBe(users.length);
  for (const user of users) expect(user).toMatch(/^howdah-[\w.-]+$/);
});

test("a ResourceManager that finds no active one is on standby, which may pass", async () => {
  // As Hadoop's RMWebAppFilter answers during a failover.
  const standby = await smallServer((_, response) =>
    response
      .writeHead(307, { refresh: "5;url=/ws/v1/cluster/apps" })
      .end("Can not find any active RM. Will retry in next 5 seconds.\n"),
  );
  const active = await smallServer((_, response) => response.end("1"));
  const request = { ...REQUEST, service: "resourceManager", path: "/ws/v1/cluster/apps" } as const;
  const ask = (...servers: { url: string }[]) =>
    clientOf([], { resourceManager: servers.map(({ url }) => url) }).json(request);
  await expect(ask(standby)).rejects.toMatchObject({ fault: "standby", isPassing: true });
  expect(await ask(standby, active)).toBe(1);
});
