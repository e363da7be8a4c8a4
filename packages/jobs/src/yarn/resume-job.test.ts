import { Cluster } from "@howdah/hdfs/cluster/cluster";
import { clientOf, smallServer } from "@howdah/hdfs/cluster/testing/small-server";
import { putFiles, readFiles } from "@howdah/hdfs/testing/files";
import { smallHdfs } from "@howdah/hdfs/webhdfs/testing/small-hdfs";
import type { RunEvent } from "@howdah/protocol/run-event";
import { expect, test } from "vitest";
import { Faults } from "../run/faults.ts";
import { resumeRun } from "../run/resume-run.ts";
import { JobFolder } from "./job-folder.ts";
import { InContainer } from "./messages.ts";
import { SPLITS_FILE } from "./submit/stage-job.ts";
import { yarnLocation } from "./yarn-location.ts";

const USER = "howdah-a";
const OUTPUT = `/user/${USER}/output`;
const APPLICATION = "application_7_0001";
const PARTS = { "part-m-00000": "one", "part-m-00001": "two" };
const CHANGE = /MKDIRS|CREATE|RENAME|DELETE/;

/** A job whose maps have all left their reports, and whose output is still to be committed. */
async function jobOnCluster({ api = "mapreduce", finalStatus = "SUCCEEDED" } = {}) {
  const { url, network } = await smallHdfs();
  const kills: string[] = [];
  const resourceManager = await smallServer((request, response) => {
    if (request.method === "PUT") kills.push(request.url.split("/").at(-2));
    response.end(JSON.stringify({ app: { state: "FINISHED", finalStatus } }));
  });
  const { settings } = clientOf([], { webHdfs: [url], resourceManager: [resourceManager.url] });
  const cluster = new Cluster(settings);
  const hdfs = cluster.fileSystemOf(USER);
  const folder = new JobFolder(cluster.client, USER, APPLICATION);
  await folder.make();
  const plan = { stamp: "1_0001", outputPath: OUTPUT, taskJob: { api, reducers: 0, configuration: {} } };
  await folder.writeJson(InContainer.ticket, { plan, limits: {} });
  await folder.writeJson(SPLITS_FILE, [{ path: "/a" }, { path: "/b" }]);
  for (const [task, [name, text]] of Object.entries(PARTS).entries()) {
    const stagedPath = `${folder.path}/pending/${task}`;
    await folder.write(stagedPath, [Buffer.from(text)]);
    const outcome = { counters: [], status: "", advice: [], files: [{ name, lengthBytes: 3, stagedPath }] };
    await folder.writeReport(`m_00000${task}_0`, { durationMs: 1, printed: [], outcome });
  }

  const recorded: RunEvent[] = [{ type: "job-started", jobId: "job_1_0001", applicationId: APPLICATION }];
  function startServer() {
    const [stopping, leaving] = [new AbortController(), new AbortController()];
    const finished = resumeRun({
      findLocation: () => yarnLocation({ cluster, fileSystem: hdfs }),
      told: [...recorded],
      faults: new Faults(),
      signal: stopping.signal,
      leaving: leaving.signal,
      onEvent: (event) => leaving.signal.aborted || recorded.push(event),
    });
    const leave = () => {
      leaving.abort();
      stopping.abort();
    };
    return { finished, leave, stop: () => stopping.abort() };
  }
  const ending = () => recorded.find(({ type }) => type === "job-ended");
  return { network, hdfs, folder, kills, recorded, startServer, ending };
}

test.each([
  ["dies", "mapreduce"],
  ["dies", "short"],
  ["is shut down", "mapreduce"],
  ["is shut down", "short"],
])("a job succeeds though the server %s at any step of its commit (%s form)", async (how, api) => {
  for (let steps = 1, left = 0; left <= 0; steps++) {
    const { network, hdfs, startServer, ending } = await jobOnCluster({ api });
    if (api === "short") await putFiles(hdfs, { "output/_SUCCESS": "", "output/part-r-00000": "old" });
    const first = startServer();
    left = steps;
    network.losesAnswer = (op) => {
      if (!CHANGE.test(op) || --left !== 0) return false;
      first.leave();
      network.isCut = how === "dies";
      return network.isCut;
    };
    await first.finished;
    network.isCut = false;
    if (!ending()) await startServer().finished;

    const outputFiles = Object.keys(PARTS).map((name) => ({ path: `${OUTPUT}/${name}` }));
    expect(ending(), `after step ${steps}`).toMatchObject({ state: "succeeded", outputFiles });
    expect(await readFiles(hdfs, "output")).toEqual({ _SUCCESS: "", ...PARTS });
  }
});

test("a folder that someone else has made is not taken for the job's output", async () => {
  const { hdfs, recorded, startServer, ending } = await jobOnCluster();
  await putFiles(hdfs, { "output/_SUCCESS": "" });
  await startServer().finished;
  expect(ending()).toMatchObject({ state: "failed" });
  expect(recorded.find(({ type }) => type === "problem")).toMatchObject({ problem: { id: "output-exists" } });
});

test.each(["SUCCEEDED", "KILLED"])(
  "the folder of a job that ends as %s goes only after its end is told",
  async (finalStatus) => {
    const { network, folder, startServer, ending } = await jobOnCluster({ finalStatus });
    let wasTold = false;
    network.losesAnswer = (op) => {
      if (op === "DELETE") wasTold = ending() !== undefined;
      return false;
    };
    await startServer().finished;
    expect(wasTold).toBe(true);
    expect(await folder.remote.stat(folder.path)).toBeUndefined();
  },
);

test("a job whose ticket is gone is killed, and its folder removed", async () => {
  const { folder, kills, startServer, ending } = await jobOnCluster();
  await folder.remote.delete(`${folder.path}/${InContainer.ticket}`, false);
  await startServer().finished;
  expect(ending()).toMatchObject({ state: "failed" });
  expect(kills).toEqual([APPLICATION]);
  expect(await folder.remote.stat(folder.path)).toBeUndefined();
});

test.each([
  ["stop", [APPLICATION]],
  ["leave", []],
])("to %s a run while its ticket is out of reach kills %j", async (action, killed) => {
  const { network, kills, startServer } = await jobOnCluster();
  network.isCut = true;
  const server = startServer();
  server[action]();
  await server.finished;
  expect(kills).toEqual(killed);
});
