import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { copyFiles, deleteFiles } from "@howdah/protocol/files";
import { HOME } from "../browser/support/hdfs.ts";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import type { Bench, Figure } from "./figure.ts";
import { timedWithProbes } from "./probes.ts";

const FOLDERS = 100;
const FILES_PER_FOLDER = 1000;
/** A deleted folder's rows go afterwards, in the background. */
const TIDYING_MS = 6000;

/** Copies and deletes a folder of many files, on a server that someone else is using. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const { api } = howdah;
  const files = join(scratch, "files");
  await mkdir(files);
  for (let index = 0; index < FILES_PER_FOLDER; index++) await writeFile(join(files, `${index}`), `${index}`);
  await howdah.cli("fs", "-put", files, "files");
  async function copy(from: string, to: string): Promise<void> {
    const transfers = [{ from: `${HOME}/${from}`, to: `${HOME}/${to}` }];
    assert.deepEqual((await api.call(copyFiles, { body: { transfers } })).failures, []);
  }

  try {
    await howdah.start();
    for (let index = 0; index < FOLDERS; index++) await copy("files", `tree/${index}`);
    const [copyWaits, deleteWaits]: [number[], number[]] = [[], []];
    const copyMs = await timedWithProbes(howdah, copyWaits, () => copy("tree", "copy"));
    const [, fileCount] = (await howdah.cli("fs", "-count", "copy")).trim().split(/\s+/).map(Number);
    assert.equal(fileCount, FOLDERS * FILES_PER_FOLDER);
    const deleteMs = await timedWithProbes(howdah, deleteWaits, async () => {
      assert.deepEqual((await api.call(deleteFiles, { body: { paths: [`${HOME}/copy`] } })).failures, []);
    });
    await timedWithProbes(howdah, deleteWaits, () => setTimeout(TIDYING_MS));
    const subject = `${fileCount.toLocaleString("en")} files`;
    return [
      { name: `Copy ${subject}`, value: copyMs, unit: "ms" },
      { name: `Copy ${subject}, slowest other request`, value: Math.max(...copyWaits), unit: "ms" },
      { name: `Delete ${subject}`, value: deleteMs, unit: "ms" },
      { name: `Delete ${subject}, slowest other request`, value: Math.max(...deleteWaits), unit: "ms" },
    ];
  } finally {
    await howdah.stop();
  }
}
