import { readFile } from "node:fs/promises";
import { type FilterRequest, type FilterResult, FRAME_HEADER_BYTES } from "@howdah/filters/filter";
import { runScript, type SandboxPool, WorkerGone } from "@howdah/sandbox";

interface Output {
  readonly stdout: (bytes: Uint8Array) => Promise<void>;
  readonly signal: AbortSignal;
}

/** Runs filters in the sandbox, where a hopeless pattern or a huge sort cannot hold up the server. */
export class FilterHost {
  constructor(
    private readonly pool: SandboxPool,
    /** What `buildFilters` wrote. */
    private readonly scriptPath: string,
  ) {}

  /** Undefined if the filter ran out of time or memory. */
  async run(
    user: string,
    request: FilterRequest,
    sources: readonly AsyncIterable<Uint8Array>[],
    { stdout, signal }: Output,
  ): Promise<FilterResult | undefined> {
    const stdin = inFrames(sources);
    const report: Uint8Array[] = [];
    try {
      const exitCode = await runScript(this.pool, {
        user,
        code: await readFile(this.scriptPath, "utf8"),
        args: [JSON.stringify(request)],
        stdin,
        stdout,
        stderr: async (bytes) => void report.push(bytes),
        signal,
      });
      return exitCode === 0 ? JSON.parse(Buffer.concat(report).toString()) : undefined;
    } catch (error) {
      if (error instanceof WorkerGone && !signal.aborted) return undefined;
      throw error;
    } finally {
      await stdin.return(undefined);
    }
  }
}

/** An empty frame ends each input. */
async function* inFrames(sources: readonly AsyncIterable<Uint8Array>[]): AsyncGenerator<Uint8Array> {
  for (const [input, source] of sources.entries()) {
    const header = (length: number): Uint8Array => {
      const bytes = Buffer.alloc(FRAME_HEADER_BYTES);
      bytes.writeUInt32BE(length, bytes.writeUInt32BE(input));
      return bytes;
    };
    for await (const chunk of source) if (chunk.length > 0) yield* [header(chunk.length), chunk];
    yield header(0);
  }
}
