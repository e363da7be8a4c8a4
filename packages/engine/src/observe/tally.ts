import { RunCursor } from "../runs/run-cursor.ts";
import { RecordLayout } from "../task/record-layout.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { KeyIdSet, keyIdentifier } from "./key-ids.ts";
import type { Observer } from "./observer.ts";

const BUFFER_BYTES = 256 << 10;

/** For a reduce task. */
export interface TallyProbe {
  readonly kind: "tally";
  readonly keyIds: readonly string[];
}

/** For each watched key that was found, its records in each segment. */
export type TallyReport = [keyId: string, counts: number[]][];

/** Counts the records of some keys in a reducer's input, which costs far less than running the maps. */
export class Tally implements Observer {
  readonly replacesTask = true;
  private readonly counts = new Map<string, number[]>();

  constructor(private readonly probe: TallyProbe) {}

  begin(scope: TaskScope): void {
    const { task, port, conf } = scope;
    const { keyCodec } = new RecordLayout(conf);
    const idOf = keyIdentifier(keyCodec);
    const watched = new KeyIdSet(this.probe.keyIds);
    const lengths = task.kind === "reduce" ? task.segmentBytes : [];
    for (const [segment, lengthBytes] of lengths.entries()) {
      const cursor = new RunCursor(port.readSegment(segment), lengthBytes, BUFFER_BYTES);
      while (cursor.advance()) {
        const keyId = idOf(cursor.readKey(keyCodec));
        scope.tick();
        if (!watched.has(keyId)) continue;
        if (!this.counts.has(keyId)) this.counts.set(keyId, new Array(lengths.length).fill(0));
        this.counts.get(keyId)![segment]! += cursor.count;
      }
    }
  }

  report(): TallyReport {
    return [...this.counts];
  }
}
