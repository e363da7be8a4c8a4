import type { StepGoal } from "@howdah/protocol/steps";
import type { Call } from "@howdah/protocol/trace";
import type { ReactNode } from "react";
import { Loading } from "../../ui/feedback.tsx";
import { t } from "./strings.ts";

/** A record. A NullWritable on either side prints as nothing, and so is left out. */
export function Pair({ record: { key, value } }: { record: { key: string; value: string } }): ReactNode {
  if (key === "" && value === "") return <span className="muted">{t("empty")}</span>;
  return (
    <span className="pair">
      {key !== "" && <span className="pair-key">{key}</span>}{" "}
      {value !== "" && <span className="pair-value">{value}</span>}
    </span>
  );
}

export function goalOf({ stage, task, number }: Call): StepGoal {
  return { call: { job: 0, stage, task, number }, from: 0 };
}

export function Replaying(): ReactNode {
  return <Loading>{t("replaying")}</Loading>;
}
