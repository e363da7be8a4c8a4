import type { RecordReader } from "@howdah/engine/input/record-reader";
import type { GroupReader } from "@howdah/engine/reduce/group-reader";
import { PullingStage } from "@howdah/engine/task/pulling-stage";
import type { TaskContext } from "@howdah/engine/task/task-context";
import type { TaskScope } from "@howdah/engine/task/task-scope";
import type { Exit, Process } from "../process.ts";
import { MapFeed, ObservedMapFeed } from "./map-feed.ts";
import { ObservedReduceFeed } from "./observed-reduce-feed.ts";
import { Pipe } from "./pipe.ts";
import { ReduceFeed } from "./reduce-feed.ts";

/** A command in the place of a mapper, a combiner or a reducer. */
export class CommandStage extends PullingStage {
  constructor(
    private readonly name: string,
    private readonly launch: (process: Process) => Exit,
    private readonly filesOf: (scope: TaskScope) => Process["files"],
  ) {
    super();
  }

  map(records: RecordReader, context: TaskContext, scope: TaskScope, path: string): number {
    const { observer } = scope.environment;
    const feed = observer?.mapper
      ? new ObservedMapFeed(records, context, path).observeWith((stage) => observer.mapper!(stage, records))
      : new MapFeed(records, context, path);
    new Pipe({ ...this.common(context, scope), side: "map", feed, isReported: true }).run(this.launch);
    return feed.recordCount;
  }

  reduce(groups: GroupReader, context: TaskContext, scope: TaskScope): void {
    const { observer } = scope.environment;
    const feed = observer?.reducer
      ? new ObservedReduceFeed(groups, context).observeWith((stage) => observer.reducer!(stage))
      : new ReduceFeed(groups, context);
    const isReported = !feed.isEmpty;
    new Pipe({ ...this.common(context, scope), side: "reduce", feed, isReported }).run(this.launch);
  }

  private common(context: TaskContext, scope: TaskScope) {
    return { name: this.name, files: this.filesOf(scope), context, scope };
  }
}
