import { Readable } from "node:stream";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import { expect, test } from "vitest";
import { problemOf } from "../run/problems.ts";
import { fileSource } from "./file-source.ts";

test("a break in the network is not taken for damage to a compressed file", async () => {
  const away = new ClusterError("broken", { location: "lab", role: "DataNode", host: "node:9864" });
  const stream = new Readable({ read: () => void stream.destroy(away) });
  const source = fileSource("/a.gz", { stream: () => stream });
  expect(await source.read(Buffer.alloc(1), 0).catch(problemOf)).toMatchObject({ id: "cluster-error" });
});
