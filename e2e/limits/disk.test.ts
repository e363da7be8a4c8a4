import { builtInFileSystem } from "@howdah/hdfs";
import { putFile } from "@howdah/hdfs/testing/files";
import { Segment, ShuffleStore } from "@howdah/jobs/built-in/shuffle-store";
import { DEFAULT_LIMITS } from "@howdah/jobs/run/limits";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { vi } from "vitest";
import { MB, testBothSides } from "./both-sides.ts";

/** The disk is real, but what the operating system says of its room is up to the test. */
const disk = vi.hoisted(() => ({ bsize: 1, blocks: 0, bavail: 0 }));
vi.mock("node:fs", async (real) => ({ ...(await real()), statfsSync: () => disk }));
vi.mock("node:fs/promises", async (real) => ({ ...(await real()), statfs: async () => disk }));

const LARGE = 100_000 * MB;

async function store(bytes: number, blocks: number, bavail: number) {
  Object.assign(disk, { blocks, bavail });
  await putFile(builtInFileSystem(temporaryDataFolder(), "student"), "a", Buffer.alloc(bytes));
}

testBothSides(() => {}, [
  ["bytes of a file, with 257 MB free", MB, /No space/, (size) => store(size, LARGE, 257 * MB)],
  ["bytes of a file, with 6 MB of 100 free", MB, /No space/, (size) => store(size, 100 * MB, 6 * MB)],
  ["bytes of a file, under the reserve", 64 * 1024, /No space/, (size) => store(size, LARGE, MB)],
  [
    "megabytes in use of 1,024, for map output",
    512,
    /No space/,
    async (size) => {
      Object.assign(disk, { blocks: 1024 * MB, bavail: (1024 - size) * MB });
      const folder = temporaryDataFolder();
      const shuffle = new ShuffleStore(() => folder.makeTemporaryFolder(), DEFAULT_LIMITS);
      await shuffle
        .append(new Segment(0), 0, [Buffer.alloc(16 * MB)], 16 * MB)
        .finally(() => shuffle.close());
    },
  ],
]);
