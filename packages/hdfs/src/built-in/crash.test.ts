import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { readFiles } from "../testing/files.ts";
import { builtInFileSystem } from "./built-in-file-system.ts";
import { KILL_POINTS, outputOf } from "./testing/crash-plan.ts";

const WRITER = fileURLToPath(new URL("./testing/doomed-writer.ts", import.meta.url));

test.each(KILL_POINTS)(
  "a process killed %s loses nothing acknowledged and shows nothing half-written",
  async (point) => {
    const folder = temporaryDataFolder();
    const child = spawn(process.execPath, ["--import", "tsx", WRITER, folder.path, point], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill());
    const exit = once(child, "exit");
    const acknowledged: string[] = [];
    for await (const line of createInterface(child.stdout)) acknowledged.push(line);
    await exit;
    expect(acknowledged).toEqual(["upload", "first"]);

    const hdfs = builtInFileSystem(folder, "student");
    const output = outputOf(point === "just after a commit" ? "second" : "first");
    const expected = {
      upload: outputOf("first").large,
      "out/large": output.large,
      "out/small": output.small,
    };
    await folder.tidy();
    expect(await readFiles(hdfs, ".")).toEqual(expected);
    expect(await hdfs.quota()).toMatchObject({
      usedBytes: Object.values(expected).join("").length,
      usedEntries: 4,
    });
    // The root, /user and the home are the other three.
    expect(folder.sql("SELECT count(*) FROM hdfs_entries").pluck().get()).toBe(7);
    expect(readdirSync(join(folder.path, "blobs"))).toHaveLength(2);
    expect(readdirSync(join(folder.path, "temporary"))).toEqual([]);
    expect(folder.leases.others()).toEqual([]);
  },
);
