import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { onTestFinished } from "vitest";
import { HowdahProcess } from "../browser/support/howdah-process.ts";

/** The built server, stopped when the test ends. */
export async function startHowdah(
  dataPath = temporaryPath(),
  launcher: string[] = [],
): Promise<HowdahProcess> {
  const howdah = new HowdahProcess(dataPath);
  howdah.launcher = launcher;
  onTestFinished(async () => void (await howdah.stop()));
  await howdah.start();
  return howdah;
}
