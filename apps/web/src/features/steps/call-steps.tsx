import { type SteppedCall, stepLimits } from "@howdah/protocol/steps";
import { type ReactNode, useEffect, useRef } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice, Spinner } from "../../ui/feedback.tsx";
import { commandTooltip } from "../../workbench/command-button.tsx";
import { findCommand, runCommand } from "../../workbench/commands.ts";
import { useBreakpoints } from "../editor/code-marks.ts";
import { useText } from "../editor/project-files.ts";
import { ProblemLine } from "../runs/problems/problem-line.tsx";
import { Given, Variables, Written } from "./call-state.tsx";
import { goTo, type Session } from "./stepping.ts";
import { t } from "./strings.ts";
import { useFollowStep } from "./use-follow-step.ts";

type Props = Session & { readonly call: SteppedCall };

function Control({ id, label }: { id: string; label?: string }): ReactNode {
  const { icon, title, when } = findCommand(id);
  // Not disabled outright, which would drop the keyboard's focus at either end of the call.
  const common = { tooltip: commandTooltip(id), "aria-disabled": !when!([]), onPress: () => runCommand(id) };
  return label ? (
    <Button {...common} icon={icon}>
      {label}
    </Button>
  ) : (
    <IconButton {...common} icon={icon!} label={title} />
  );
}

function Controls({ call, position, isLoading }: Props): ReactNode {
  const { address, method, steps, from, end, sites } = call;
  // Whether one can continue depends on them.
  useBreakpoints();
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  const site = steps[position] && sites[steps[position].site];
  const counted = t(end === "more" ? "positionOfMore" : "position", {
    step: from + position + 1,
    count: from + steps.length,
  });
  const name = method === "call" ? (address.stage === "map" ? "map" : "reduce") : method;
  return (
    <div className="toolbar steps-controls">
      <Control id="steps.back" />
      <Control id="steps.forward" label={t("step")} />
      <Control id="steps.over" />
      <Control id="steps.continue" />
      {site && (
        <>
          <input
            ref={slider}
            type="range"
            max={steps.length - 1}
            value={position}
            aria-label={t("slider")}
            aria-valuetext={`${counted}, ${site.file}:${site.line}`}
            onChange={({ target }) => isLoading || goTo(target.valueAsNumber)}
          />
          <span className="muted numeric steps-position">{counted}</span>
        </>
      )}
      <span className="grow">{isLoading && <Spinner />}</span>
      <Control id="steps.previous-call" />
      <strong className="steps-call">
        {t(`${address.stage}Task`, { index: address.task })} · <code>{name}()</code>
      </strong>
      <Control id="steps.next-call" />
      <Control id="steps.stop" />
    </div>
  );
}

function Notices({ call, problem, position }: Props): ReactNode {
  const { steps, sites, sources, from, end, isStuck } = call;
  const file = (steps[position] && sites[steps[position].site]!.file) ?? "";
  const hasChanged = useText(file) !== sources[file];
  return (
    <div className="steps-notices">
      {problem && position >= steps.length - 1 && <ProblemLine tone="danger" problem={problem} />}
      {(from > 0 || end === "more") && (
        <Notice tone={isStuck ? "warning" : "info"}>
          {isStuck && t("stuck", { seconds: stepLimits.stuckSeconds })}{" "}
          {t("cut", { first: from + 1, last: from + steps.length })}
        </Notice>
      )}
      {hasChanged && <Notice tone="info">{t("changed", { file })}</Notice>}
    </div>
  );
}

export function CallSteps(props: Props): ReactNode {
  const { call, position, isLoading } = props;
  useFollowStep(call, position);
  return (
    <section className="fill steps" aria-label={t("title")} aria-busy={isLoading}>
      <Controls {...props} />
      <Notices {...props} />
      <div className="steps-columns">
        <Given call={call} />
        <Variables call={call} position={position} />
        <Written call={call} position={position} />
      </div>
    </section>
  );
}
