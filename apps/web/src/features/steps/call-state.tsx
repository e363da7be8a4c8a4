import type { SteppedCall } from "@howdah/protocol/steps";
import { Fragment, type ReactNode, useEffect, useRef } from "react";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { nameOf } from "../hdfs/paths.ts";
import { HdfsLink } from "../runs/parts/document-link.tsx";
import { Pair } from "../trace/parts.tsx";
import { t as trace } from "../trace/strings.ts";
import { t } from "./strings.ts";

const MOST_WRITES = 100;

interface Props {
  call: SteppedCall;
  position: number;
}

function Column({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <ScrollRegion label={title}>
      <h3>
        {title} <span className="muted small">{detail}</span>
      </h3>
      {children}
    </ScrollRegion>
  );
}

export function Given({
  call: { method, input, key, values, hasMoreValues },
}: {
  call: SteppedCall;
}): ReactNode {
  const place = input && (
    <HdfsLink {...input}>{t("byte", { file: nameOf(input.path), offset: input.offset })}</HdfsLink>
  );
  const value = input ? (values[0] ?? "") : `[${values.join(", ")}${hasMoreValues ? ", …" : ""}]`;
  return (
    <Column title={t("given")} detail={place}>
      {method !== "call" ? (
        <p className="muted">{t(method)}</p>
      ) : (
        <p className="mono">
          {key === undefined ? value || trace("empty") : <Pair record={{ key, value }} />}
        </p>
      )}
    </Column>
  );
}

export function Variables({ call: { steps, sites, variables }, position }: Props): ReactNode {
  const step = steps[position];
  const before = step && steps.slice(0, position).findLast(({ depth }) => depth <= step.depth);
  const isNew = (variable: number): boolean => before !== undefined && !before.variables.includes(variable);
  const names = step && [...step.callers, step.site].map((site) => sites[site]!.functionName || "(…) =>");
  const stack = names && `${step.depth > names.length ? "… › " : ""}${names.join(" › ")}`;
  return (
    <Column title={t("variables")} detail={stack && t("inFunction", { name: stack })}>
      {!step && <p className="muted">{t("noSteps")}</p>}
      <dl className="steps-variables mono">
        {step?.result !== undefined && (
          <>
            <dt className="muted">{t("returns")}</dt>
            <dd>
              <mark>{step.result}</mark>
            </dd>
          </>
        )}
        {/* The newest first, since they are the ones at work. */}
        {step?.variables.toReversed().map((variable) => {
          const { name, text } = variables[variable]!;
          return (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{isNew(variable) ? <mark title={t("justChanged")}>{text}</mark> : text}</dd>
            </Fragment>
          );
        })}
      </dl>
    </Column>
  );
}

export function Written({ call: { steps, writes, earlierWrites }, position }: Props): ReactNode {
  const count = steps[position]?.writeCount ?? earlierWrites + writes.length;
  const countBefore = steps[position - 1]?.writeCount ?? count;
  const first = Math.max(earlierWrites, count - MOST_WRITES);
  const shown = writes.slice(first - earlierWrites, count - earlierWrites);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current!.lastElementChild?.scrollIntoView({ block: "nearest" }), [count]);
  const detail =
    shown.length < count ? t("someRecords", { count, shown: shown.length }) : t("records", { count });
  return (
    <Column title={t("written")} detail={detail}>
      <ol className="steps-writes mono" ref={list}>
        {shown.map((write, index) => (
          <li key={first + index} data-new={first + index >= countBefore || undefined}>
            <Pair record={write} />
          </li>
        ))}
      </ol>
    </Column>
  );
}
