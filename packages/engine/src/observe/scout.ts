import { mapKeyType } from "@howdah/hadoop/jobs/job-classes";
import type { MapStage } from "@howdah/hadoop/tasks/stages";
import { keyCodec } from "../codecs/key-codecs.ts";
import type { RecordReader } from "../input/record-reader.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { keyIdentifier } from "./key-ids.ts";
import type { Observer } from "./observer.ts";
import { WatchedContext, type WriteListener } from "./watched-context.ts";

/** A split's record: the one that holds a byte of the file, or the one at a position from 0. */
export type RecordAddress = { readonly offset: number } | { readonly index: number };

export interface ScoutProbe {
  readonly kind: "scout";
  /** One record, or a sample: the first records that write anything, until they have written enough. */
  readonly find: RecordAddress | "sample";
  readonly writesPerCall: number;
}

export interface ScoutReport {
  readonly indexes: number[];
  readonly keyIds: string[];
}

/** Runs a map task only as far as some records, to learn which keys a trace must watch from the start. */
export class Scout implements Observer {
  private readonly indexes: number[] = [];
  private readonly keyIds = new Set<string>();
  private idOf!: (key: unknown) => string;
  private index = -1;
  private sampledWrites = 0;
  private isWanted = false;
  private isDone = false;

  constructor(private readonly probe: ScoutProbe) {}

  begin({ conf }: TaskScope): void {
    this.idOf = keyIdentifier(keyCodec(mapKeyType(conf)));
  }

  /** Reads one record ahead, since only the next one's start tells where a record ends. */
  records(inner: RecordReader): RecordReader {
    const { find } = this.probe;
    let hasNext = inner.next();
    const current = {
      key: undefined as unknown,
      value: undefined as unknown,
      offset: 0,
      next: (): boolean => {
        this.isWanted = false;
        if (!hasNext || this.isDone) return false;
        current.key = inner.key;
        current.value = inner.value;
        current.offset = inner.offset;
        const end = inner.endOffset ?? Number.POSITIVE_INFINITY;
        hasNext = inner.next();
        this.index++;
        if (find === "sample") this.isWanted = true;
        else {
          this.isDone = "index" in find ? this.index === find.index : !hasNext || inner.offset > find.offset;
          this.isWanted =
            this.isDone && ("index" in find || (current.offset <= find.offset && find.offset < end));
          if (this.isWanted) this.indexes.push(this.index);
        }
        return true;
      },
    };
    return current;
  }

  mapper(mapper: MapStage): MapStage {
    const { find, writesPerCall } = this.probe;
    const isSample = find === "sample";
    let callWrites = 0;
    const onWrite: WriteListener = (key, _value, basePath) => {
      if (!this.isWanted || callWrites++ >= writesPerCall) return;
      if (basePath === undefined) this.keyIds.add(this.idOf(key));
      if (!isSample || this.isDone) return;
      if (callWrites === 1) this.indexes.push(this.index);
      this.isDone = ++this.sampledWrites >= writesPerCall;
    };
    let watched: WatchedContext;
    return {
      setup: (context) => {
        watched = new WatchedContext(context, onWrite);
        return mapper.setup(watched);
      },
      map: (key, value) => {
        callWrites = 0;
        return mapper.map(key, value, watched);
      },
      cleanup: () => {
        // A mapper that keeps everything until the end has only these writes to show.
        this.isWanted = isSample && this.indexes.length === 0;
        this.isDone = true;
        return mapper.cleanup(watched);
      },
    };
  }

  report(): ScoutReport {
    return { indexes: this.indexes, keyIds: [...this.keyIds] };
  }
}
