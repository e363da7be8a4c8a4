import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { listProjects, saveFile } from "@howdah/protocol/projects";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { digestOutput } from "./digest-output.ts";
import type { Bench, Figure } from "./figure.ts";
import { timeProcess } from "./time-process.ts";

const SUBJECT = "1 GB in 11,000 files";
const SAVE_PAUSE_MS = 50;

/** `howdah backup` beside a server to which someone keeps saving, then `howdah restore`, as whole processes. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const [files, backup] = [join(scratch, "files"), join(scratch, "backup.tar")];
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const restored = new HowdahProcess(join(scratch, "restored"), cli);
  const timed = async ({ dataPath }: HowdahProcess, command: string): Promise<number> =>
    (await timeProcess(process.execPath, [cli, "--data", dataPath, command, backup])).seconds;

  await mkdir(files);
  for (let index = 0; index < 11_000; index++)
    await writeFile(join(files, `file-${index}`), randomBytes(index < 1000 ? 2 ** 20 : 2500));
  const digest = await digestOutput(files);
  await howdah.cli("fs", "-put", files, "files");
  await rm(files, { recursive: true });

  let backupSeconds: number;
  let slowestSaveMs = 0;
  try {
    await howdah.start();
    const params = { projectId: (await howdah.api.call(listProjects, {}))[0]!.id };
    const backingUp = timed(howdah, "backup");
    const ended = backingUp.then(() => true);
    for (let baseRevision = 0; !(await Promise.race([ended, setTimeout(SAVE_PAUSE_MS, false)])); ) {
      const startedAt = performance.now();
      const body = { path: "notes.txt", text: String(startedAt), baseRevision };
      baseRevision = (await howdah.api.call(saveFile, { params, body })).revision;
      slowestSaveMs = Math.max(slowestSaveMs, performance.now() - startedAt);
    }
    backupSeconds = await backingUp;
  } finally {
    await howdah.stop();
  }
  await rm(howdah.dataPath, { recursive: true });

  const restoreSeconds = await timed(restored, "restore");
  await restored.cli("fs", "-get", "files", files);
  assert.deepEqual(await digestOutput(files), digest);
  return [
    { name: `howdah backup while serving, ${SUBJECT}`, value: backupSeconds, unit: "s" },
    { name: "Slowest save during that backup", value: slowestSaveMs, unit: "ms" },
    { name: `howdah restore, ${SUBJECT}`, value: restoreSeconds, unit: "s" },
  ];
}
