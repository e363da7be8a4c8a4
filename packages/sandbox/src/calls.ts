import { RUNTIME_FILES } from "@howdah/streaming/process";
import * as z from "zod/mini";
import { MAX_BODY_BYTES, MAX_MESSAGE_CHARS, MAX_STACK_FRAMES } from "./frames.ts";

// What a worker may say. Student code shares a realm with the code that says it, so none of it is trusted.

const count = z.int().check(z.gte(0));
const text = (maxLength: number): z.ZodMiniString<string> => z.string().check(z.maxLength(maxLength));
const list = <Item extends z.ZodMiniType>(item: Item, maxLength: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(maxLength));
const path = text(8000);
/** In place of a body: so many bytes have been added to a lent file. */
const lentBytes = z.optional(count.check(z.lte(MAX_BODY_BYTES)));
const configuration = z.record(z.string(), z.string());

const Inputs = list(
  z.object({
    path,
    format: z.enum(["text", "keyValue", "nLine", "wholeFile", "sequenceFile"]),
    mapper: z.optional(path),
  }),
  100_000,
);

const SubmittedJob = z.object({
  api: z.enum(["mapreduce", "mapred", "short"]),
  configuration,
  inputs: Inputs,
  outputFormat: z.enum(["text", "sequenceFile"]),
  code: z.unknown(),
});
export type SubmittedJob = z.infer<typeof SubmittedJob>;

const Failure = z.object({
  errorName: text(MAX_MESSAGE_CHARS),
  message: text(MAX_MESSAGE_CHARS),
  diagnosis: z.optional(
    z.object({ id: text(100), details: z.record(text(100), z.union([text(10_000), z.number()])) }),
  ),
  /** Places in the compiled program, counting from 1. */
  stack: list(
    z.object({ line: count, column: count, functionName: z.optional(text(MAX_MESSAGE_CHARS)) }),
    MAX_STACK_FRAMES,
  ),
  input: z.optional(z.object({ path, offset: count, record: text(MAX_MESSAGE_CHARS) })),
  key: z.optional(text(MAX_MESSAGE_CHARS)),
});
export type Failure = z.infer<typeof Failure>;

/** A mistake that shows only inside a task, and does not fail it. */
const TaskAdvice = z.object({
  id: z.enum(["sort-as-text", "utf16-order", "group-split"]),
  details: z.partialRecord(z.enum(["first", "second"]), text(500)),
  place: z.optional(z.object({ line: count, column: count })),
});
export type TaskAdvice = z.infer<typeof TaskAdvice>;

function op<Name extends string, Shape extends z.core.$ZodShape>(name: Name, shape: Shape) {
  return z.object({ op: z.literal(name), ...shape });
}

const Call = z.discriminatedUnion("op", [
  // These get no answer.
  op("log", { stream: z.enum(["stdout", "stderr"]) }),
  op("progress", { fraction: z.number().check(z.gte(0), z.lte(1)), status: text(512) }),
  op("writeSegment", { id: count, partition: count, lentBytes }),
  op("createOutput", { name: path }),
  op("writeOutput", { id: count, lentBytes }),
  op("report", {}),
  op("close", { id: count }),
  op("exit", { code: z.int() }),

  // The next order answers these.
  op("done", {
    counters: list(z.tuple([text(256), text(256), z.int()]), 200),
    status: text(512),
    advice: list(TaskAdvice, 3),
  }),
  op("failed", { failure: Failure }),
  op("submit", { job: SubmittedJob, verbose: z.boolean() }),

  op("read", {
    source: z.enum(["input", "segment", "cache", "file"]),
    id: count,
    position: count,
    length: count.check(z.lte(MAX_BODY_BYTES)),
  }),
  op("catchUp", {}),
  op("runtime", { name: z.enum(Object.values(RUNTIME_FILES).flat()) }),
  op("splits", { inputs: Inputs, configuration }),
  op("stat", { path }),
  op("list", { path }),
  op("glob", { path }),
  op("mkdirs", { path }),
  op("delete", { path, recursive: z.boolean() }),
  op("rename", { from: path, to: path }),
  op("copy", {
    direction: z.enum(["fromLocal", "toLocal"]),
    from: path,
    to: path,
    deleteSource: z.boolean(),
  }),
  op("open", { path }),
  op("create", { path, overwrite: z.boolean() }),
  op("write", { id: count }),
  op("commit", { id: count }),
]);
export type Call = z.infer<typeof Call>;
export type CallOf<Op extends Call["op"]> = Extract<Call, { op: Op }>;

/** Throws, naming the field, if the header is not a call within its limits. */
export function parseCall(header: unknown): Call {
  const parsed = Call.safeParse(header);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const limit = issue?.code === "too_big" ? `is past its limit of ${issue.maximum}` : "is not valid";
  throw new Error(`${issue?.path.join(".").slice(0, 200) || "the request"} ${limit}`);
}
