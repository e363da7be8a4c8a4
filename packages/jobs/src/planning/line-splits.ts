import type { FileSystem } from "@howdah/hdfs/file-system";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** The offsets at which NLineInputFormat's splits after the first start. */
export async function* lineSplitStarts(
  fileSystem: FileSystem,
  path: string,
  linesPerSplit: number,
): AsyncGenerator<number> {
  const reader = await fileSystem.open(path);
  try {
    let offset = 0;
    let lines = 0;
    let previous = 0;
    for await (const chunk of reader.stream() as AsyncIterable<Buffer>) {
      for (let index = 0; index < chunk.length; index++, offset++) {
        const startsLine =
          previous === LINE_FEED || (previous === CARRIAGE_RETURN && chunk[index] !== LINE_FEED);
        // One byte early, since a reader skips the line in which its split starts.
        if (startsLine && ++lines % linesPerSplit === 0) yield offset - 1;
        previous = chunk[index]!;
      }
    }
  } finally {
    await reader.close();
  }
}
