import { putFile } from "@howdah/hdfs/testing/files";
import { publishDataSet } from "@howdah/protocol/classes";
import { startTestServer, type UserClient } from "@howdah/server/testing/test-server";
import { MB, testBothSides, times } from "./both-sides.ts";

const GB = 1024 * MB;

async function startClass() {
  const server = await startTestServer();
  const room = await server.addClass({ students: ["s001"] });
  /** Fills the folder `data` to a number of bytes. A copy moves none, so this takes 4 MB of the disk. */
  async function fill({ user }: UserClient, bytes: number) {
    const hdfs = server.fileSystemOf(user);
    const data = `${hdfs.workingDirectory}/data`;
    await hdfs.delete(data, true);
    await putFile(hdfs, "data/0/0", Buffer.alloc(4 * MB));
    await Promise.all(times(255, (n) => hdfs.copy(`${data}/0/0`, `${data}/0/${n + 1}`)));
    await Promise.all(times(Math.floor(bytes / GB) - 1, (n) => hdfs.copy(`${data}/0`, `${data}/${n + 1}`)));
    await putFile(hdfs, "data/rest", Buffer.alloc(bytes % GB));
    return data;
  }
  /** Adds folders until the quota counts so many. */
  async function fillWithFolders({ user }: UserClient, count: number) {
    const hdfs = server.fileSystemOf(user);
    const data = `${hdfs.workingDirectory}/data`;
    await hdfs.delete(data, true);
    await hdfs.mkdirs(`${data}/0${"/a".repeat(99)}`);
    const left = async () => count - (await hdfs.quota()).usedEntries;
    await Promise.all(
      times(Math.floor((await left()) / 100), (n) => hdfs.copy(`${data}/0`, `${data}/${n + 1}`)),
    );
    await hdfs.mkdirs(data + "/b".repeat(await left()));
  }
  return { ...room, student: room.students[0]!, fill, fillWithFolders };
}

testBothSides(startClass, [
  [
    "files and folders of a student's home",
    20_000,
    /quota=20000/,
    (size, { student, fillWithFolders }) => fillWithFolders(student, size),
  ],
  ["bytes of a student's home", GB, /quota.*1073741824/, (size, { student, fill }) => fill(student, size)],
  [
    "bytes of a teacher's home",
    20 * GB,
    /quota.*21474836480/,
    (size, { teacher, fill }) => fill(teacher, size),
  ],
  [
    "bytes of a teacher's data sets",
    20 * GB,
    /data sets.*21474836480/,
    async (size, { teacher, classId, fill }) => {
      const publish = async (dataSet: string, bytes: number) =>
        teacher.call(publishDataSet, {
          params: { classId, dataSet },
          body: { path: await fill(teacher, bytes), replace: true },
        });
      await publish("first", GB);
      await publish("second", size - GB);
    },
  ],
]);
