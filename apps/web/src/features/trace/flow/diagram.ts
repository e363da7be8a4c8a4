import type { Call, Emitted, Flow, InputRecord } from "@howdah/protocol/trace";

export const STAGES = ["input", "map", "combine", "copy", "group", "reduce", "files"] as const;
export type Stage = (typeof STAGES)[number];

/** One moment of the story. `call` is the one that runs in it, for the stages that go call by call. */
export interface Step {
  readonly stage: Stage;
  readonly task?: number;
  readonly call?: Call;
}

/** A record, as it stands in one box. */
export interface Item {
  readonly id: string;
  readonly key: string;
  readonly value: string;
  /** The step that brings it. */
  readonly step: number;
  /** The items that it was made from. */
  readonly sources: readonly string[];
  readonly partition?: number | undefined;
  readonly input?: InputRecord & { readonly map: number };
  readonly output?: Emitted["output"];
  /** Of a group. */
  readonly call?: Call;
}

export interface Diagram {
  readonly stages: readonly Stage[];
  readonly steps: readonly Step[];
  /** A box is named by its stage and its task's index, or for `files` by the file's name. */
  itemsIn(stage: Stage, box: number | string): readonly Item[];
  /** The step at which a task has finished a stage. */
  doneAt(stage: Stage, task: number): number;
  /** The item, all that it came from, and all that came of it. */
  relativesOf(id: string): Set<string>;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

function reach(id: string, next: (id: string) => readonly string[] | undefined): Set<string> {
  const found = new Set([id]);
  for (const each of found) for (const other of next(each) ?? []) found.add(other);
  return found;
}

function stagesOf({ totals, classes }: Flow): Stage[] {
  if (totals.reduces === 0) return ["input", "map", "files"];
  return STAGES.filter((stage) => stage !== "combine" || classes.combiner !== undefined);
}

/** Lays a flow's calls out in boxes, and in the order in which a teacher would tell them. */
export function buildDiagram(flow: Flow): Diagram {
  const stages = stagesOf(flow);
  const steps: Step[] = [];
  const boxes = new Map<string, Item[]>();
  const sources = new Map<string, readonly string[]>();
  const products = new Map<string, string[]>();
  const lastSteps = new Map<string, number>();
  const callsOf = (stage: Call["stage"], task: number): Call[] =>
    flow.calls.filter((call) => call.stage === stage && call.task === task);

  function begin(step: Step): void {
    lastSteps.set(`${step.stage} ${step.task}`, steps.push(step) - 1);
  }
  function add(stage: Stage, box: number | string, item: Omit<Item, "step">): void {
    append(boxes, `${stage} ${box}`, { ...item, step: steps.length - 1 });
    sources.set(item.id, item.sources);
    for (const source of item.sources) append(products, source, item.id);
  }
  function addWrites(call: Call, from: readonly string[]): void {
    for (const { id, key, value, partition, output } of call.writes) {
      add(call.stage, call.task, { id, key, value, partition, output, sources: from });
    }
  }
  function tellCalls(stage: "map" | "reduce", task: number): void {
    const calls = callsOf(stage, task);
    if (calls.length === 0) begin({ stage, task });
    for (const call of calls) {
      begin({ stage, task, call });
      addWrites(call, call.method === "call" ? [call.id] : []);
    }
  }
  const valueId = (call: Call, position: number): string => `${call.id}/${position}`;

  begin({ stage: "input" });
  for (const { id, task, input } of flow.calls) {
    if (!input) continue;
    const key = input.key === String(input.offset) ? "" : input.key;
    add("input", task, { id, key, value: input.value, input: { ...input, map: task }, sources: [] });
  }
  for (const { index } of flow.maps) tellCalls("map", index);
  for (const { index: task } of stages.includes("combine") ? flow.maps : []) {
    begin({ stage: "combine", task });
    for (const call of callsOf("combine", task))
      addWrites(
        call,
        call.values.flatMap(({ from }) => from ?? []),
      );
  }
  for (const { index: task } of flow.reduces) {
    begin({ stage: "copy", task });
    for (const call of callsOf("reduce", task)) {
      for (const { key, value, position, from } of call.values) {
        add("copy", task, {
          id: valueId(call, position),
          key,
          value,
          partition: task,
          sources: from ? [from] : [],
        });
      }
    }
  }
  for (const { index: task } of flow.reduces) {
    begin({ stage: "group", task });
    for (const call of callsOf("reduce", task).filter(({ method }) => method === "call")) {
      const values = call.values.map(({ position }) => valueId(call, position));
      add("group", task, {
        id: call.id,
        key: call.key ?? "",
        value: "",
        call,
        partition: task,
        sources: values,
      });
    }
  }
  for (const { index } of flow.reduces) tellCalls("reduce", index);
  begin({ stage: "files" });
  for (const { id, key, value, output } of flow.calls.flatMap(({ writes }) => writes)) {
    if (output) add("files", output.file, { id: `${id}/line`, key, value, output, sources: [id] });
  }

  return {
    stages,
    steps,
    itemsIn: (stage, box) => boxes.get(`${stage} ${box}`) ?? [],
    doneAt: (stage, task) => lastSteps.get(`${stage} ${task}`) ?? lastSteps.get(`${stage} undefined`) ?? 0,
    relativesOf: (id) =>
      new Set([...reach(id, (each) => sources.get(each)), ...reach(id, (each) => products.get(each))]),
  };
}
