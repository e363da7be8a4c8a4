import type { Failure } from "../calls.ts";
import type { SandboxPool } from "./sandbox-pool.ts";

const BUDGET = { cpuSeconds: 600, wallSeconds: 3600 };

export interface Script {
  readonly user: string;
  /**
   * A CommonJS body that exports `main(args)`. `require("howdah:pipe")` gives it the blocking
   * `read(target): number`, which is 0 at the end, and `write(bytes)`.
   */
  readonly code: string;
  readonly args: readonly string[];
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: (bytes: Uint8Array) => Promise<void>;
  /** Gets what the script prints through `console`, and the message of an error that ends it. */
  readonly stderr: (bytes: Uint8Array) => Promise<void>;
  /** Files that the script may read, by id. Gives no bytes at a file's end. */
  readonly readFile?: (id: number, position: number, length: number) => Promise<Uint8Array | undefined>;
  /** In place of the message alone. */
  readonly describe?: (failure: Failure) => string;
  readonly signal?: AbortSignal;
}

/** Filters bytes in a sandbox, and gives the exit code. Throws WorkerGone if it is stopped or past a limit. */
export async function runScript(pool: SandboxPool, script: Script): Promise<number> {
  const crew = await pool.admit({ user: script.user, signal: script.signal, ...BUDGET });
  const input = script.stdin[Symbol.asyncIterator]();
  let unread: Uint8Array = new Uint8Array(0);
  try {
    const worker = crew.start({ role: "script", args: script.args, homeDirectory: "/" }, script.code);
    for (;;) {
      const { call, body } = await worker.receive();
      worker.hasProgressed ||= call.op !== "log";
      if (call.op === "exit") return call.code;
      if (call.op === "failed") {
        await script.stderr(Buffer.from(script.describe?.(call.failure) ?? `${call.failure.message}\n`));
        return 1;
      }
      if (call.op === "read" && call.source !== "input") {
        const bytes = await script.readFile?.(call.id, call.position, call.length);
        if (!bytes) throw worker.refuse("the script has no such file");
        await worker.send({ kind: "result" }, [bytes]);
      } else if (call.op === "read") {
        while (unread.length === 0) {
          const next = await input.next();
          if (next.done) break;
          unread = next.value;
        }
        await worker.send({ kind: "result" }, [unread.subarray(0, call.length)]);
        unread = unread.subarray(call.length);
      } else if (call.op === "writeOutput" || call.op === "log") {
        await (call.op === "log" ? script.stderr : script.stdout)(Buffer.concat(body));
      } else throw worker.refuse(`a script cannot use ${call.op}`);
    }
  } finally {
    await crew.close();
  }
}
