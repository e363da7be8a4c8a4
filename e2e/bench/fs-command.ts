import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { digestOutput } from "./digest-output.ts";
import type { Bench, Figure } from "./figure.ts";
import { timeProcess } from "./time-process.ts";

const MEGABYTE = 2 ** 20;

/** `howdah fs -put` and `-get` as whole processes, on one large file and on many small ones. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const inputs = {
    "1 GB": (folder: string) => writeFile(join(folder, "large"), new Array(1024).fill(randomBytes(MEGABYTE))),
    "10,000 files": async (folder: string) => {
      for (let index = 0; index < 10_000; index++)
        await writeFile(join(folder, `file-${index}`), randomBytes(2000));
    },
  };
  const figures: Figure[] = [];
  for (const [name, fill] of Object.entries(inputs)) {
    const [original, copy, data] = [join(scratch, "original"), join(scratch, "copy"), join(scratch, "data")];
    await mkdir(original);
    await fill(original);
    for (const args of [
      ["-put", original, "in"],
      ["-get", "in", copy],
    ]) {
      const { seconds } = await timeProcess(process.execPath, [cli, "--data", data, "fs", ...args]);
      figures.push({ name: `howdah fs ${args[0]}, ${name}`, value: seconds, unit: "s" });
    }
    if (!isDeepStrictEqual(await digestOutput(original), await digestOutput(copy)))
      throw new Error(`The copy of ${name} differs.`);
    for (const folder of [original, copy, data]) await rm(folder, { recursive: true });
  }
  return figures;
}
