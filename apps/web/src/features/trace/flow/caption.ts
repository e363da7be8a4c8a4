import type { Flow } from "@howdah/protocol/trace";
import { t as common } from "../strings.ts";
import type { Step } from "./diagram.ts";
import { t } from "./strings.ts";

const MAX_QUOTED_CHARS = 60;

function quoted(text: string): string {
  const characters = [...text];
  return characters.length > MAX_QUOTED_CHARS ? `${characters.slice(0, MAX_QUOTED_CHARS).join("")}…` : text;
}

function records(count: number): string {
  return t("records", { count });
}

/** What a teacher would say of a step. */
export function captionOf(
  { totals, classes, maps, reduces }: Flow,
  { stage, task: index = 0, call }: Step,
): string {
  const task = common(stage === "map" || stage === "combine" ? "mapTask" : "reduceTask", { index });
  if (call) {
    const told = { task, records: records(call.writeCount) };
    if (call.method !== "call") return t(call.method === "setup" ? "tellSetup" : "tellCleanup", told);
    if (call.input) return t("tellMap", { ...told, text: quoted(call.input.value) });
    return t("tellReduce", { ...told, key: quoted(call.key ?? ""), count: call.valueCount });
  }
  switch (stage) {
    case "input":
      return t("tellInput", { count: totals.maps });
    case "map":
      return t("tellIdleMap", { task });
    case "combine": {
      const { output, sent } = maps.find((map) => map.index === index)!;
      return t("tellCombine", { task, before: records(output.records), after: records(sent.records) });
    }
    case "copy": {
      const told = { task, records: records(reduces[index]!.input.records) };
      if (totals.reduces === 1) return t("tellOnlyCopy", told);
      return t("tellCopy", { ...told, partitioner: classes.partitioner ?? t("byHash") });
    }
    case "group": {
      const told = { task, groups: t("groups", { count: reduces[index]!.groups }) };
      const comparator = classes.groupingComparator;
      return comparator ? t("tellOwnGroup", { ...told, comparator }) : t("tellGroup", told);
    }
    case "reduce":
      return t("tellIdleReduce", { task });
    case "files":
      return t("tellFiles", { count: totals.outputFiles, records: records(totals.output.records) });
  }
}
