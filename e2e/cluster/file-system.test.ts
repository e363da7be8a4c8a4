import { randomBytes } from "node:crypto";
import { Cluster } from "@howdah/hdfs/cluster/cluster";
import { fileSystemSuite, refused } from "@howdah/hdfs/testing/file-system-suite";
import { putFile, putFiles, readFiles, readText, readToEnd, stageFiles } from "@howdah/hdfs/testing/files";
import { WebHdfs } from "@howdah/hdfs/webhdfs/web-hdfs";
import { describe, expect, test } from "vitest";
import { clusterAddresses, SUPERUSER } from "../real-hadoop/cluster/cluster-folder.ts";
import { relayTo } from "./testing/relay.ts";
import { labSettings } from "./testing/test-location.ts";

function connect(hostMap = {}) {
  const cluster = new Cluster(labSettings({ hostMap }));
  const [hdfs, other] = ["student-a", "hdfs"].map((name) => cluster.fileSystemOf(cluster.userFor(name)));
  const at = (path: string) => `${hdfs.workingDirectory}/${path}`;
  return { cluster, hdfs, other, at, admin: new WebHdfs(cluster.client, SUPERUSER) };
}

describe("as a FileSystem", () => {
  fileSystemSuite(async () => {
    const { hdfs, other } = connect();
    return [hdfs, other];
  });
});

test("names keep every character that has a meaning in an address", async () => {
  const { hdfs, at } = connect();
  const names = [
    "a+b c",
    "50%",
    "%2e",
    "x;y=1",
    "q?r&s#t",
    "back\\slash",
    " 雲端 ",
    "[*]{a,b}",
    "line\nbreak",
  ];
  const files = Object.fromEntries(names.map((name) => [`${name}/${name}`, name]));
  await putFiles(hdfs, files);
  expect(await readFiles(hdfs, ".")).toEqual(files);
  for (const name of names) {
    expect(await hdfs.listPage(at(name), name, 5)).toEqual([]);
    expect(await hdfs.delete(at(name), true)).toBe(true);
  }
  expect(await hdfs.list(hdfs.workingDirectory)).toEqual([]);
});

test("pages meet every entry once, with names past ASCII among them", async () => {
  const { hdfs, at } = connect();
  const names = ["a", "z", "é", "雲", "雲a", "a雲"];
  for (const name of names) await hdfs.mkdirs(at(name));
  const met: string[] = [];
  for (const _ of [...names, "one more"]) {
    const page = await hdfs.listPage(hdfs.workingDirectory, met.at(-1) ?? "", 1);
    met.push(...page.map(({ path }) => path.slice(at("").length)));
  }
  expect(met.sort()).toEqual(names.sort());
});

test("a folder of more entries than the NameNode lists at once is listed whole", async () => {
  const { cluster, hdfs, at } = connect();
  await hdfs.mkdirs(at("many"));
  const paths = Array.from({ length: 1010 }, (_, n) => at(`many/${String(n).padStart(4, "0")}`));
  const remote = new WebHdfs(cluster.client, hdfs.user);
  await Promise.all(paths.map((path) => remote.mkdirs(path)));
  expect((await hdfs.list(at("many"))).map(({ path }) => path)).toEqual(paths);
  expect((await hdfs.listPage(at("many"), "0002", 1003)).map(({ path }) => path)).toEqual(
    paths.slice(3, 1006),
  );
});

test("a reader crosses blocks, jumps about, follows a rename, and never reads a replacement", async () => {
  const { hdfs, at } = connect();
  const bytes = randomBytes(3_000_000);
  await putFile(hdfs, "big", bytes, { blockBytes: 1 << 20 });
  const [reader, late] = [await hdfs.open(at("big")), await hdfs.open(at("big"))];
  await hdfs.rename(at("big"), at("moved"));
  for (const position of [0, 700_000, 1_400_000, 5, 2_900_000]) {
    const target = Buffer.alloc(700_000);
    const length = await reader.read(target, position);
    expect(target.subarray(0, length).equals(bytes.subarray(position, position + 700_000))).toBe(true);
  }
  await reader.close();
  await putFile(hdfs, "moved", randomBytes(3_000_000), { overwrite: true });
  await expect(readToEnd(late)).rejects.toThrow("was deleted or replaced while being read");
});

describe.each([
  ["gathers a file", /op=RENAME&destination=\S*%2Fpart%2F&/, { out: "old" }],
  ["puts the old folder aside", /op=RENAME&destination=\S*_replaced/, { _replaced: "old" }],
  ["names the new folder", /op=RENAME&destination=\S*%2Fout%2F&/, { _replaced: "old", out: "new" }],
])("a commit that is cut off as it %s", (_, request, left) => {
  async function prepare() {
    const relay = await relayTo(clusterAddresses().webHdfsUrl);
    const { hdfs, at } = connect(relay.hostMap);
    await putFile(hdfs, "out/part", "old");
    const staged = await stageFiles(hdfs, { part: "new" });
    relay.cutAfter(request);
    return {
      relay,
      hdfs,
      commit: (insist?) => hdfs.commitFolder(at("out"), staged, { replace: true, insist }),
    };
  }

  test("loses nothing", async () => {
    const { relay, hdfs, commit } = await prepare();
    await expect(commit()).rejects.toMatchObject({ isPassing: true });
    relay.mend();
    const files = Object.entries(await readFiles(hdfs, "."));
    expect(Object.fromEntries(files.map(([path, text]) => [/^\w+/.exec(path)![0], text]))).toEqual(left);
  });

  test("goes on when the network is back", async () => {
    const { relay, hdfs, commit } = await prepare();
    await commit((step) =>
      step().catch(() => {
        relay.mend();
        return step();
      }),
    );
    expect(await readFiles(hdfs, ".")).toEqual({ "out/part": "new" });
  });
});

test("no operation reaches the staging folder, the runtime or another home, whatever HDFS allows", async () => {
  const { cluster, hdfs, other, at, admin } = connect();
  const system = cluster.trustedFileSystemOf(cluster.systemUser);
  await putFile(system, "runtime", "x");
  await putFile(cluster.trustedFileSystemOf(hdfs.user), ".staging/job_1/job.xml", "staged");
  await putFile(hdfs, "own", "own");
  await putFile(other, "open", "x");
  await admin.act("PUT", "SETPERMISSION", other.workingDirectory, { permission: 777 });
  const staged = at(".staging/job_1/job.xml");
  const targets = [
    staged,
    at(".staging"),
    at("/.staging/"),
    at("%2Estaging"),
    (await admin.stat(staged))!.inodePath,
    `/.reserved/raw${staged}`,
    `${system.workingDirectory}/runtime`,
    `${other.workingDirectory}/open`,
  ];
  for (const path of targets) {
    for (const attempt of [
      () => hdfs.stat(path),
      () => hdfs.list(path),
      () => hdfs.open(path),
      () => hdfs.pin([path]),
      () => hdfs.summarize(path),
      () => hdfs.create(path, { overwrite: true }),
      () => hdfs.append(path),
      () => hdfs.mkdirs(`${path}/new`),
      () => hdfs.delete(path, true),
      () => hdfs.rename(path, at("taken")),
      () => hdfs.rename(at("own"), path),
      () => hdfs.copy(path, at("taken")),
      () => hdfs.copy(at("own"), path, { overwrite: true }),
      () => hdfs.setPermission(path, 0o777),
      () => hdfs.setReplication(path, 2),
      () => hdfs.setModifiedTime(path, 1),
      () => hdfs.commitFolder(path, new Map(), { replace: true }),
    ]) {
      await refused(attempt(), "AccessControlException");
    }
  }
  await refused(hdfs.open(at("own/../.staging/job_1/job.xml")), "InvalidPathException");
  await refused(hdfs.rename(hdfs.workingDirectory, "/tmp/moved"), "AccessControlException");
  await refused(hdfs.mkdirs("/tmp/open-to-all"), "AccessControlException");
  expect(await readFiles(hdfs, ".")).toEqual({ own: "own" });
  expect(await hdfs.summarize(hdfs.workingDirectory)).toMatchObject({
    folderCount: 1,
    fileCount: 1,
    lengthBytes: 3,
  });
  const homes = (await hdfs.list("/user")).filter(({ owner }) =>
    owner.startsWith(cluster.settings.userPrefix),
  );
  expect(homes.map(({ path }) => path)).toEqual([hdfs.workingDirectory]);
});

test("the cluster's own permissions and quotas come back in HDFS's words, and leave nothing behind", async () => {
  const { cluster, hdfs, at, admin } = connect();
  const shared = `/tmp/${cluster.settings.userPrefix}data`;
  await putFiles(cluster.trustedFileSystemOf("librarian"), {
    [`${shared}/open`]: "all",
    [`${shared}/closed`]: "x",
  });
  await admin.act("PUT", "SETPERMISSION", `${shared}/closed`, { permission: 600 });
  expect(await readText(hdfs, `${shared}/open`)).toBe("all");
  await expect(hdfs.open(`${shared}/closed`)).rejects.toMatchObject({
    name: "AccessControlException",
    message: `Permission denied: user=${hdfs.user}, access=READ, inode="${shared}/closed":librarian:supergroup:-rw-------`,
  });

  expect(await hdfs.quota()).toMatchObject({ maxBytes: Infinity, maxEntries: Infinity });
  await admin.act("PUT", "SETQUOTA", hdfs.workingDirectory, { storagespacequota: 2 << 20 });
  await refused(putFile(hdfs, "large", Buffer.alloc(10)), "QuotaExceededException");
  // The DataNode refuses and hangs up while bytes are still being sent, and either may be noticed first.
  await expect(putFile(hdfs, "large", Buffer.alloc(9_000_000))).rejects.toThrow(
    /DiskSpace quota|broke the connection/,
  );
  expect(await hdfs.stat(at("large"))).toBeUndefined();
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 0, maxBytes: 2 << 20 });
});
