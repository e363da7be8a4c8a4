import type { Call, Emitted, InputRecord } from "@howdah/protocol/trace";
import { Code } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import { nameOf } from "../../hdfs/paths.ts";
import { HdfsLink } from "../../runs/parts/document-link.tsx";
import { SourceLink } from "../../runs/problems/source-link.tsx";
import { StepButton } from "../../steps/buttons.tsx";
import type { StepSource } from "../../steps/stepping.ts";
import { goalOf, Pair } from "../parts.tsx";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

/** The job whose calls a lineage shows. */
export const LineageSource = createContext<StepSource | undefined>(undefined);

function taskName({ stage, task: index }: Call): string {
  return stage === "combine"
    ? t("combiner", { index })
    : common(stage === "map" ? "mapTask" : "reduceTask", { index });
}

function InputPlace({ input: { path, line, offset } }: { input: InputRecord }): ReactNode {
  const file = nameOf(path);
  return (
    <HdfsLink path={path} offset={offset}>
      {line === undefined ? t("byte", { file, offset }) : t("line", { file, line })}
    </HdfsLink>
  );
}

/** Who was called, and with what. */
export function CallHeading({ call }: { call: Call }): ReactNode {
  const { stage, method, input, key = "", valueCount } = call;
  const source = useContext(LineageSource)!;
  return (
    <>
      <div>
        <strong className="lineage-task" data-stage={stage}>
          {taskName(call)}
        </strong>{" "}
        {method !== "call" ? (
          t(method)
        ) : input ? (
          <>
            {t("read")} <InputPlace input={input} />
          </>
        ) : (
          t("given", { key, count: valueCount })
        )}{" "}
        <StepButton source={source} goal={goalOf(call)} isCompact />
      </div>
      {input && (
        <div className="lineage-line mono">
          {input.key === String(input.offset) ? input.value || common("empty") : <Pair record={input} />}
        </div>
      )}
    </>
  );
}

export function CodeLine({
  write: { code },
  projectId,
}: {
  write: Emitted;
  projectId: number | null;
}): ReactNode {
  return (
    <div className="lineage-code small">
      <Code className="muted" role="img" aria-label={t("writtenAt")} />
      {code ? (
        <>
          <span>
            <SourceLink projectId={projectId} place={code} />
          </span>
          <code className="muted">{code.text}</code>
        </>
      ) : (
        <span className="muted">{t("byHadoop")}</span>
      )}
    </div>
  );
}

export function OutputLine({ write }: { write: Emitted }): ReactNode {
  const { file, line } = write.output!;
  return (
    <div className="lineage-output">
      <Pair record={write} />
      <span className="muted small">{t("line", { file, line: line + 1 })}</span>
    </div>
  );
}

export function More({ count }: { count: number }): ReactNode {
  return count > 0 && <li className="muted small">{common("more", { count })}</li>;
}
