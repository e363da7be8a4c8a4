/** The entry of a Hadoop Streaming run, whose arguments are Streaming's options. No such file is needed. */
export const STREAMING_ENTRY = "hadoop-streaming.jar";

/** With a folder before it, the options' local paths start at that folder. */
export function isStreamingEntry(entry: string): boolean {
  return entry === STREAMING_ENTRY || entry.endsWith(`/${STREAMING_ENTRY}`);
}
