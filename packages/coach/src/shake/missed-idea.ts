import type { JobPlan } from "@howdah/jobs/planning/plan-job";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { forStreaming } from "@howdah/protocol/diagnoses/streaming-advice";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import type { ScratchRequest } from "./scratch-run.ts";
import type { Freedom } from "./trials.ts";

/** The diagnosis for a job whose output changed with `freedom`, placed at the class that is to blame. */
export function missedIdea(
  freedom: Freedom | "order-inside-line",
  plan: JobPlan,
  { entry, readSource }: Pick<ScratchRequest, "entry" | "readSource">,
): Advice {
  const { mapper = plan.splits[0]?.mapper, combiner, reducer } = plan.taskJob.code.classes;
  const at = (id: Advice["id"], classId: string | undefined): Advice =>
    isStreamingEntry(entry)
      ? forStreaming({ id, ...locateCommand(classId) })
      : { id, ...locate(classId, readSource) };
  switch (freedom) {
    case "nothing":
      return at("random-answer", mapper ?? reducer);
    case "combiner":
      return at(combiner === reducer ? "reducer-as-combiner" : "combiner-changes-answer", combiner);
    case "value-order":
      return at("depends-on-value-order", reducer);
    case "order-inside-line":
      return at("order-inside-line", reducer);
    case "splits":
      return at("depends-on-splits", mapper);
    case "reducers":
      return at("depends-on-reducer-count", reducer);
  }
}

/** `classId` is `file#name`, and comes from the sandbox, so it may name nothing. */
function locate(classId: unknown, readSource: ScratchRequest["readSource"]): Omit<Advice, "id"> {
  const [, file, name] =
    /^(.{1,1000})#(?:.{0,500}\.)?([\p{ID_Continue}$]{1,200})$/u.exec(String(classId)) ?? [];
  if (file === undefined || name === undefined) return { details: { name: "" } };
  const declaration = new RegExp(
    `(?<=\\b(class|function|const|let) )${name.replaceAll("$", "\\$")}(?![\\p{ID_Continue}$])`,
    "u",
  );
  for (const [index, text] of (readSource(file)?.split("\n") ?? []).entries()) {
    const column = text.search(declaration) + 1;
    if (column > 0) return { details: { name }, place: { file, line: index + 1, column } };
  }
  return { details: { name } };
}

/** A command's id is its script's file, `#` and its command line. */
function locateCommand(classId = ""): Omit<Advice, "id"> {
  const cut = classId.lastIndexOf("#");
  const file = classId.slice(0, cut);
  const details = { name: classId.slice(cut + 1) };
  return file === "" || isStreamingEntry(file)
    ? { details }
    : { details, place: { file, line: 1, column: 1 } };
}
