import { describe, expect, test } from "vitest";
import { Cluster } from "../cluster/cluster.ts";
import { clientOf } from "../cluster/testing/small-server.ts";
import { FileSystemError } from "../file-system-error.ts";
import { putFile, readFiles } from "../testing/files.ts";
import { smallHdfs } from "./testing/small-hdfs.ts";
import { WebHdfs } from "./web-hdfs.ts";

const HOME = "/user/howdah-a";

describe.each([
  ["a NameNode", false],
  ["HttpFS", true],
])("when an answer of %s is lost", (_, isHttpFs) => {
  /** The home holds the file `a`, and the answer to the next request for `op` is lost. */
  async function losing(op: string) {
    const { url, network } = await smallHdfs({ isHttpFs });
    const cluster = new Cluster(clientOf([], { webHdfs: [url] }).settings);
    const hdfs = cluster.fileSystemOf("howdah-a");
    await putFile(hdfs, "a", "old");
    let left = 1;
    network.losesAnswer = (asked) => asked === op && left-- > 0;
    return { cluster, hdfs };
  }

  test("a rename succeeds", async () => {
    const { hdfs } = await losing("RENAME");
    await hdfs.rename(`${HOME}/a`, `${HOME}/b`);
    expect(await readFiles(hdfs, ".")).toEqual({ b: "old" });
  });

  test.each(["RENAME", "DELETE"])("to a %s, a file is still replaced", async (op) => {
    const { hdfs } = await losing(op);
    await putFile(hdfs, "a", "new", { overwrite: true });
    expect(await readFiles(hdfs, ".")).toEqual({ a: "new" });
  });

  test("a file that was to be replaced is not taken for its replacement", async () => {
    const { cluster } = await losing("RENAME");
    const remote = new WebHdfs(cluster.client, "howdah-a");
    await expect(remote.rename(`${HOME}/absent`, `${HOME}/a`, true)).rejects.toBeInstanceOf(FileSystemError);
  });

  test.each([
    ["a", true],
    ["absent", false],
  ])("deleting %s gives %s", async (name, wasThere) => {
    const { hdfs } = await losing("DELETE");
    expect(await hdfs.delete(`${HOME}/${name}`, false)).toBe(wasThere);
    expect(await hdfs.stat(`${HOME}/${name}`)).toBeUndefined();
  });
});
