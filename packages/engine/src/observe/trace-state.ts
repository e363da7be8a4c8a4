import { mapKeyType, mapValueType } from "@howdah/hadoop/jobs/job-classes";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { keyCodec } from "../codecs/key-codecs.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { KeptCalls } from "./call-log.ts";
import { KeyIdSet, keyIdentifier } from "./key-ids.ts";
import { ByMark } from "./occurrences.ts";
import type { Mark, TraceProbe } from "./trace-report.ts";

/** What the watchers of a task's stages share. */
export class TraceState {
  readonly kept: KeptCalls;
  readonly keyType: KnownWritable;
  readonly valueType: KnownWritable;
  readonly idOf: (key: unknown) => string;
  /** The marks that the host asked for. */
  readonly asked = new ByMark<true>();
  /** The marks of the mapper's writes that were kept, so that the combiner keeps them too. */
  readonly followed = new ByMark<true>();
  private readonly keyIds: KeyIdSet | undefined;

  constructor(
    readonly probe: TraceProbe,
    readonly scope: TaskScope,
  ) {
    this.kept = new KeptCalls(probe);
    this.keyType = mapKeyType(scope.conf);
    this.valueType = mapValueType(scope.conf);
    this.idOf = keyIdentifier(keyCodec(this.keyType));
    this.keyIds = probe.keyIds === "all" ? undefined : new KeyIdSet(probe.keyIds);
    for (const mark of probe.marks) this.asked.set(mark, true);
  }

  /** The key's id, if the key is watched. */
  watchedId(key: unknown): string | undefined {
    if (this.keyIds?.isEmpty) return undefined;
    const id = this.idOf(key);
    return this.isWatched(id) ? id : undefined;
  }

  isWatched(keyId: string): boolean {
    return this.keyIds?.has(keyId) ?? true;
  }

  isAsked(mark: Mark | undefined): boolean {
    return mark !== undefined && this.asked.get(mark) === true;
  }
}
