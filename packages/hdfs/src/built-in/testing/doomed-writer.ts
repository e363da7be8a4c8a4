// Stores some files, then starts to replace them and kills itself at the point that it is given.
import { writeSync } from "node:fs";
import { openDataFolder } from "@howdah/storage";
import { ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import { putFile, stageFiles } from "../../testing/files.ts";
import { builtInFileSystem } from "../built-in-file-system.ts";
import { type KILL_POINTS, outputOf } from "./crash-plan.ts";

const [path, killPoint] = process.argv.slice(2);
const folder = openDataFolder(path!);
const hdfs = builtInFileSystem(folder, "student");

function reach(point: (typeof KILL_POINTS)[number]) {
  if (point === killPoint) process.kill(process.pid, "SIGKILL");
}

await putFile(hdfs, "upload", outputOf("first").large);
writeSync(1, "upload\n");
await hdfs.commitFolder("/user/student/out", await stageFiles(hdfs, outputOf("first")));
writeSync(1, "first\n");

await folder.makeTemporaryFolder();
await hdfs.pin(["/user/student/out/large"]);
const upload = await hdfs.create("/user/student/upload", { overwrite: true });
await upload.write([Buffer.alloc(1 << 20)]);
reach("during an upload");

if (killPoint === "during a large copy") {
  const many = Array.from({ length: 4 * ENTRIES_AT_ONCE }, (_, index) => [index, ""]);
  await hdfs.commitFolder("/user/student/many", await stageFiles(hdfs, Object.fromEntries(many)));
  // This leaves the rows of a deleted folder, and the first slice of its copy.
  folder.tidy = async () => {};
  folder.commitSteps = async (step) => {
    await hdfs.delete("/user/student/many", true);
    await folder.commit(step);
    reach("during a large copy");
  };
  await hdfs.copy("/user/student/many", "/user/student/copy");
}

const staged = await stageFiles(hdfs, outputOf("second"));
reach("before a commit");

// By the time that the last file gets its name, the old folder is gone and the first file is in.
folder.db.function("reach", () => void reach("inside a commit"));
folder.db.exec(`
  CREATE TEMP TRIGGER doom AFTER INSERT ON hdfs_entries WHEN new.name = 'small' BEGIN SELECT reach(); END`);
await hdfs.commitFolder("/user/student/out", staged, { replace: true });
reach("just after a commit");
