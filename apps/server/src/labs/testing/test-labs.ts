import { buffer } from "node:stream/consumers";
import { type Texts, wordCountLab } from "@howdah/labs/testing/lab-files";
import { importLab, scheduleLab } from "@howdah/protocol/class-labs";
import { type LabState, labTopic } from "@howdah/protocol/labs";
import type { ApiClient } from "../../testing/api-client.ts";
import { writeZip } from "../../zip/write-zip.ts";

export function zipOf(texts: Texts, folder = "lab/"): Promise<Buffer> {
  const files = Object.entries(texts).map(([path, text]) => ({
    path: folder + path,
    modifiedAtMs: Date.now(),
    contents: () => [Buffer.from(text)],
  }));
  return buffer(writeZip(files));
}

/** Imports a lab and releases it. Gives its id. */
export async function releaseLab(
  { teacher, classId }: { teacher: ApiClient; classId: number },
  texts = wordCountLab(),
  dueAtMs: number | null = null,
): Promise<number> {
  const { id } = await teacher.call(importLab, { params: { classId }, query: {}, body: await zipOf(texts) });
  await teacher.call(scheduleLab, { params: { classId, labId: id }, body: { isReleased: true, dueAtMs } });
  return id;
}

/** The user's state of a lab, once nothing of theirs is being marked. */
export async function settledLab(client: ApiClient, labId: number): Promise<LabState> {
  for await (const state of await client.subscribe(labTopic, { labId })) {
    if (state.activity !== "checking" && state.submissions.every(({ state }) => state !== "marking"))
      return state;
  }
  throw new Error("The lab's topic ended.");
}
