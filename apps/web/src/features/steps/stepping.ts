import type { RunRequest } from "@howdah/protocol/runs";
import {
  type Breakpoint,
  type StepGoal,
  type SteppedCall,
  type Stepping,
  stepLimits,
  stepThroughJob,
  stepThroughProgram,
} from "@howdah/protocol/steps";
import type { WhatIf } from "@howdah/protocol/trace";
import { create } from "zustand";
import { call } from "../../api/client.ts";
import { toast } from "../../ui/toast.tsx";
import { useDocuments } from "../../workbench/documents.ts";
import { showBottomPanel } from "../../workbench/panels.ts";
import { useBreakpoints } from "../editor/code-marks.ts";
import { saveAll } from "../editor/project-files.ts";
import { sourcesToSend } from "../runs/launch/unsaved-sources.ts";
import { t } from "./strings.ts";

export const PANEL_ID = "steps";

/** A job that has ended, or the program as it is now. */
export type StepSource =
  | { readonly jobId: string; readonly whatIf?: WhatIf }
  | { readonly request: RunRequest; readonly isPreview: boolean };

export interface Session extends Stepping {
  readonly source: StepSource;
  readonly goal: StepGoal;
  /** Among the call's steps that have been fetched. */
  readonly position: number;
  readonly isLoading: boolean;
  readonly error?: unknown;
}

export const useStepping = create((): { session?: Session } => ({}));
let pending: AbortController | undefined;

function change(part: Partial<Session>): void {
  useStepping.setState(({ session }) => ({ session: { ...session!, ...part } }));
}

async function ask(source: StepSource, goal: StepGoal, signal: AbortSignal): Promise<Stepping> {
  if ("jobId" in source) {
    const { jobId, whatIf = {} } = source;
    return call(stepThroughJob, { params: { jobId }, query: whatIf, body: { goal }, signal });
  }
  const unsavedSources = sourcesToSend();
  if (!unsavedSources) await saveAll();
  const { request, isPreview } = source;
  const body = {
    ...request,
    unsavedSources,
    isPreview,
    goal: goal as Exclude<StepGoal, { failedTask: object }>,
  };
  return call(stepThroughProgram, { body, signal });
}

/** The call that is shown stays until another has come. `focus` is a step's number in the whole call. */
async function load(goal: StepGoal, focus?: number): Promise<void> {
  pending?.abort();
  pending = new AbortController();
  const { signal } = pending;
  const { source, call: shown } = useStepping.getState().session!;
  change({ goal, isLoading: true, error: undefined });
  try {
    const { call: found, problem } = await ask(source, goal, signal);
    if (signal.aborted) return;
    if (shown && !found && !problem) toast(t("call" in goal ? "noCall" : "noLaterHit"));
    else
      change({
        call: found,
        problem,
        position: found ? nearest(found, (focus ?? found.focus) - found.from) : 0,
      });
    change({ isLoading: false });
  } catch (error) {
    if (!signal.aborted) change({ error, isLoading: false });
  }
}

function nearest({ steps }: SteppedCall, position: number): number {
  return Math.max(0, Math.min(steps.length - 1, position));
}

export function stepThrough(source: StepSource, goal: StepGoal): Promise<void> {
  useStepping.setState({ session: { source, goal, position: 0, isLoading: true } });
  showBottomPanel(PANEL_ID);
  return load(goal);
}

export function stopStepping(): void {
  pending?.abort();
  useStepping.setState({ session: undefined });
}

export function stopWithProject(): void {
  useDocuments.subscribe(({ projectId }, before) => projectId === before.projectId || stopStepping());
}

export function breakpoints(): Breakpoint[] {
  return Object.entries(useBreakpoints.getState()).flatMap(([file, lines]) =>
    lines.map((line) => ({ file, line })),
  );
}

/** The session, if it has a call to move in. */
export function movable({ session } = useStepping.getState()): (Session & { call: SteppedCall }) | undefined {
  return session?.call && !session.isLoading && !session.error
    ? { ...session, call: session.call }
    : undefined;
}

/** Past either end of the steps that are here, it fetches more. */
export function goTo(position: number): void {
  const { call: shown } = movable()!;
  const { address, from, steps, end } = shown;
  showBottomPanel(PANEL_ID);
  if (position < 0 && from > 0)
    void load({ call: address, from: Math.max(0, from - stepLimits.steps / 2) }, from - 1);
  else if (position >= steps.length && end === "more")
    void load({ call: address, from: from + steps.length });
  else change({ position: nearest(shown, position) });
}

export function stepBy(count: 1 | -1): void {
  goTo(movable()!.position + count);
}

export function stepOver(): void {
  const { call: shown, position } = movable()!;
  const { steps } = shown;
  const next = steps.findIndex(({ depth }, index) => index > position && depth <= steps[position]!.depth);
  goTo(next < 0 ? steps.length : next);
}

/** To the next breakpoint, in this call or a later one. Without any, to the last step. */
export function resume(): void {
  const { call: shown, position } = movable()!;
  const { steps, sites, address, from, end } = shown;
  const all = breakpoints();
  const next = steps.findIndex(
    ({ site }, index) =>
      index > position &&
      all.some(({ file, line }) => file === sites[site]!.file && line === sites[site]!.line),
  );
  if (next >= 0) goTo(next);
  else if (all.length === 0 || end === "failed") goTo(steps.length - 1);
  else void load({ breakpoints: all, after: { call: address, step: Math.max(0, from + steps.length - 1) } });
}

export function goToCall(by: 1 | -1): void {
  const { address } = movable()!.call;
  showBottomPanel(PANEL_ID);
  void load({ call: { ...address, number: address.number + by }, from: 0 });
}
