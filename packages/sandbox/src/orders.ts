import type { TaskDescription, TaskJob } from "@howdah/engine/task/task-description";
import type { Diagnosis } from "@howdah/hadoop/errors";
import type { Shortcuts } from "./lent-files.ts";

// What the host says to a worker.

/** A worker's first frame, whose body is the program's code. */
export interface Greeting {
  /** A `driver` runs `main`; `tasks` waits for orders; a `script` filters bytes. */
  readonly role: "driver" | "tasks" | "script";
  readonly args: readonly string[];
  readonly homeDirectory: string;
}

export interface TaskOrder {
  readonly kind: "task";
  /** Left out if it is that of the worker's last task. */
  readonly job?: TaskJob | undefined;
  readonly task: TaskDescription;
  /** The host keeps no more of the attempt's log than this. */
  readonly logBytes: number;
  readonly shortcuts?: Shortcuts | undefined;
}

/** The answer to a call. A driver that waits for a job may get tasks to run before it. */
export type Order =
  | TaskOrder
  | { readonly kind: "result"; readonly value?: unknown }
  | {
      readonly kind: "error";
      readonly name: string;
      readonly message: string;
      readonly diagnosis?: Diagnosis | undefined;
    };
