import type { Call, Volume } from "@howdah/protocol/trace";
import { Fragment, type ReactNode } from "react";
import { formatBytes, formatNumber } from "../../../i18n/format.ts";
import { Pair } from "../parts.tsx";
import { t as common } from "../strings.ts";
import type { Item, Stage } from "./diagram.ts";
import { partitionColour, useScene } from "./scene.ts";
import { t } from "./strings.ts";

interface BoxProps {
  stage: Stage;
  task: number;
  /** For a file, its name. */
  name?: string;
  title: string;
  detail?: string | undefined;
  /** How many records it really holds. */
  count: number;
}

export function Box({ stage, task, name, title, detail, count }: BoxProps): ReactNode {
  const { diagram, step } = useScene();
  const items = diagram.itemsIn(stage, name ?? task);
  const now = diagram.steps[step]!;
  const hidden = count - items.length;
  return (
    <div
      className="flow-box"
      data-stage={stage}
      data-task={task}
      data-current={(now.stage === stage && now.task === task) || undefined}
    >
      <div className="flow-box-title" title={detail ? `${title} · ${detail}` : title}>
        <strong>{title}</strong>
        {detail && <span>{detail}</span>}
      </div>
      <ul aria-label={detail && stage === "input" ? `${title}, ${detail}` : title}>
        {items.map((item) => (
          <Row key={item.id} item={item} stage={stage} />
        ))}
        {(hidden > 0 || items.length === 0) && (
          <li className="flow-more" data-later={step < diagram.doneAt(stage, task) || undefined}>
            {count === 0 ? t("noRecords") : common("more", { count: hidden })}
          </li>
        )}
      </ul>
    </div>
  );
}

function Row({ item, stage }: { item: Item; stage: Stage }): ReactNode {
  const { step, lit, chosenId, onPoint, onChoose } = useScene();
  const { id, key, value, input, output, call, partition } = item;
  const content = call ? (
    <Group call={call} />
  ) : input && key === "" ? (
    <span className="flow-text">{value || common("empty")}</span>
  ) : (
    <Pair record={item} />
  );
  const outputName = output?.file.replace(/(-[mr])?-\d{5,}(\.\w+)?$/, "");
  return (
    <li
      className="flow-item"
      style={partitionColour(partition)}
      title={`${key} ${value}`.trim()}
      data-item={id}
      data-sources={item.step === step ? item.sources[0] : undefined}
      data-later={item.step > step || undefined}
      data-lit={lit.has(id) || undefined}
      onPointerEnter={() => onPoint(id)}
      onPointerLeave={() => onPoint(undefined)}
    >
      {input || stage === "files" ? (
        <button type="button" aria-pressed={id === chosenId} onClick={() => onChoose(item)}>
          {input && key === "" && (
            <span className="flow-offset" aria-hidden>
              {formatNumber(input.offset)}
            </span>
          )}
          {content}
        </button>
      ) : (
        <div>
          {content}
          {output && outputName !== "part" && <span className="flow-offset">→ {outputName}</span>}
        </div>
      )}
    </li>
  );
}

/** Under a grouping comparator a value may come with a key of its own, which the box before this one shows. */
function Group({ call: { key, values, valueCount } }: { call: Call }): ReactNode {
  return (
    <span className="pair flow-group">
      <span className="pair-key">{key}</span>{" "}
      {values.map(({ position, value }) => (
        <Fragment key={position}>
          <span className="pair-value">{value || "·"}</span>{" "}
        </Fragment>
      ))}
      {valueCount > values.length && (
        <span className="flow-offset">+{formatNumber(valueCount - values.length)}</span>
      )}
    </span>
  );
}

/** The arrow into a box. Its amounts show once the stage that they come out of is done. */
export function Edge({
  from,
  task,
  volume,
  label,
}: {
  from: Stage;
  task: number;
  volume: Volume;
  label?: string;
}): ReactNode {
  const { diagram, step } = useScene();
  const isLater = step < diagram.doneAt(from, task) || undefined;
  return (
    <div className="flow-edge">
      <span data-later={isLater}>{label ?? t("records", { count: volume.records })}</span>
      <hr />
      <span data-later={isLater}>{formatBytes(volume.bytes)}</span>
    </div>
  );
}
