// The task host: what Hadoop Pipes starts in a container. It runs on Deno, outside the sandbox.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { ClusterClient } from "@howdah/hdfs/cluster/cluster-client";
import { SandboxPool } from "@howdah/sandbox";
import { JobFolder } from "../job-folder.ts";
import { InContainer, type Ticket } from "../messages.ts";
import { NodeAttempt } from "./node-attempt.ts";
import { Pipes } from "./pipes.ts";

const ticket: Ticket = JSON.parse(readFileSync(InContainer.ticket, "utf8"));
const folder = new JobFolder(new ClusterClient(ticket.settings), ticket.user, ticket.applicationId);

async function serve(port: number): Promise<never> {
  const pool = new SandboxPool({
    workerPath: resolve(InContainer.worker),
    denoPath: resolve(InContainer.deno),
    // It starts while the JVM sends its settings.
    spares: 1,
    servesOneRun: true,
  });
  const pipes = new Pipes(port);
  let hasSucceeded = false;
  const exit = (): never => process.exit(hasSucceeded ? 0 : 1);
  hasSucceeded = await new NodeAttempt(ticket, folder, pipes, await pipes.start()).run(pool, exit);
  if (hasSucceeded) await pipes.done();
  return exit();
}

/** Run before the application master. What this prints is the one thing that YARN passes on. */
async function checkNode(): Promise<never> {
  try {
    await folder.remote.stat(folder.path);
  } catch (error) {
    console.error(`The nodes must reach WebHDFS by the location's address. ${(error as Error).message}`);
    process.exit(1);
  }
  process.exit(0);
}

const port = process.argv[2];
await (port ? serve(Number(port)) : checkNode());
