import type { FileSystem } from "@howdah/hdfs";
import { openOverlay } from "@howdah/hdfs/overlay/open-overlay";
import { putFile } from "@howdah/hdfs/testing/files";
import { publishDataSet } from "@howdah/protocol/classes";
import { startTestServer, type UserClient } from "@howdah/server/testing/test-server";
import { describe, expect, onTestFinished, vi } from "vitest";
import { advanceToEndOf, MB, requireAll, stopTimers, testBothSides, times } from "./both-sides.ts";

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
    await hdfs.mkdirs(`${data}/0${"/a".repeat(99)}`);
    const left = async () => count - (await hdfs.quota()).usedEntries;
    await Promise.all(
      times(Math.floor((await left()) / 100), (n) => hdfs.copy(`${data}/0`, `${data}/${count}-${n}`)),
    );
    await hdfs.mkdirs(data + `/${count}`.repeat(await left()));
    expect(await left()).toBe(0);
  }
  return { server, ...room, student: room.students[0]!, fill, fillWithFolders };
}

testBothSides(startClass, [
  [
    "files and folders of a student's home",
    20_000,
    /quota=20000/,
    (size, { student, fillWithFolders }) => fillWithFolders(student, size),
  ],
  [
    "files and folders of a teacher's home",
    250_000,
    /quota=250000/,
    (size, { teacher, fillWithFolders }) => fillWithFolders(teacher, size),
  ],
  [
    "files of a teacher's data sets",
    250_000,
    /data sets.*250000/,
    async (size, { server, teacher, classId }) => {
      const hdfs = server.fileSystemOf(teacher.user);
      const path = `${hdfs.workingDirectory}/data`;
      const publish = (dataSet: string) =>
        teacher.call(publishDataSet, { params: { classId, dataSet }, body: { path, replace: true } });
      if (!(await hdfs.stat(path))) {
        await Promise.all(times(1000, (n) => putFile(hdfs, `data/0/${n}`, "")));
        await Promise.all(times(124, (n) => hdfs.copy(`${path}/0`, `${path}/${n + 1}`)));
        await publish("first");
      }
      await hdfs.delete(`${path}/more`, true);
      await Promise.all(times(size - 250_000, (n) => putFile(hdfs, `data/more/${n}`, "")));
      await publish("second");
    },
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

type Room = Awaited<ReturnType<typeof startClass>>;

describe("a student's day", () => {
  /** Each try has a day of its own, on which the clock stands still. */
  function beginDay(number: number) {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2020, 0, number) });
    onTestFinished(() => void vi.useRealTimers());
  }
  testBothSides(startClass, [
    [
      "runs",
      1000,
      /1000 runs/,
      (size, { server, student }) => {
        beginDay(size);
        server.folder.db.transaction(() => times(size, () => server.quotas.countRun(student.user)))();
      },
    ],
    [
      "seconds of CPU time",
      3600,
      /60 minutes/,
      (size, { server }) => {
        beginDay(size);
        const minutes = server.quotas.spendCpu("s001", size * 1000 - 1);
        if (minutes !== undefined) throw new Error(`${minutes} minutes`);
      },
    ],
  ]);
});

describe("scratch space", () => {
  async function makeFolders(hdfs: FileSystem, count: number) {
    for (let left = count; left > 0; left -= 100)
      await hdfs.mkdirs(`${hdfs.workingDirectory}/${left}${"/a".repeat(Math.min(left, 100) - 1)}`);
  }
  const visitOf = ({ student, teacher }: Room) => ({ ...student.user, visitor: teacher.user });
  testBothSides(startClass, [
    [
      "files and folders of a visit",
      20_000,
      /20000 files/,
      async (size, room) => {
        await room.server.visits.discard(visitOf(room));
        await makeFolders(room.server.fileSystemOf(visitOf(room)), size);
      },
    ],
    [
      "idle seconds of a visit",
      30 * 60,
      /kept 0/,
      async (size, room) => {
        stopTimers();
        await putFile(room.server.fileSystemOf(visitOf(room)), "note", "a");
        advanceToEndOf(size);
        requireAll(Number(room.server.visits.hasWritten(visitOf(room))), 1);
      },
    ],
    [
      "files and folders of a shake's run",
      100_000,
      /100000 files/,
      async (size, { server, student }) => {
        const fileSystem = server.fileSystemOf(student.user);
        const makeScratchFolder = () => server.folder.makeTemporaryFolder();
        const overlay = openOverlay({ fileSystem, localFiles: fileSystem, makeScratchFolder });
        await makeFolders(overlay.fileSystem, size).finally(overlay.close);
      },
    ],
  ]);
});
