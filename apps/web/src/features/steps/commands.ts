import type { SteppedCall } from "@howdah/protocol/steps";
import {
  ChevronLeft,
  ChevronRight,
  FastForward,
  Footprints,
  RedoDot,
  StepBack,
  StepForward,
  X,
} from "lucide-react";
import type { Command } from "../../workbench/feature.ts";
import { chosenRequest } from "../runs/launch/launch.ts";
import {
  breakpoints,
  goToCall,
  movable,
  resume,
  stepBy,
  stepOver,
  stepThrough,
  stopStepping,
  useStepping,
} from "./stepping.ts";
import { t } from "./strings.ts";

function when(holds: (call: SteppedCall, position: number) => boolean): () => boolean {
  return () => {
    const session = movable();
    return session !== undefined && holds(session.call, session.position);
  };
}

const hasLaterStep = when(({ steps, end }, position) => position < steps.length - 1 || end === "more");
const category = t("title");
const inRunMenu = { category, menus: ["run" as const], group: "steps" };

export const commands: Command[] = [
  {
    ...inRunMenu,
    id: "steps.start",
    title: t("start"),
    icon: Footprints,
    shortcut: "Mod+Alt+Enter",
    run: () => stepThrough({ request: chosenRequest(), isPreview: false }, { breakpoints: breakpoints() }),
  },
  {
    ...inRunMenu,
    id: "steps.forward",
    title: t("forward"),
    icon: StepForward,
    shortcut: "F7",
    when: hasLaterStep,
    run: () => stepBy(1),
  },
  {
    ...inRunMenu,
    id: "steps.back",
    title: t("back"),
    icon: StepBack,
    shortcut: "Shift+F7",
    when: when(({ from }, position) => from + position > 0),
    run: () => stepBy(-1),
  },
  {
    ...inRunMenu,
    id: "steps.over",
    title: t("over"),
    icon: RedoDot,
    shortcut: "F10",
    when: hasLaterStep,
    run: stepOver,
  },
  {
    ...inRunMenu,
    id: "steps.continue",
    title: t("continue"),
    icon: FastForward,
    shortcut: "F4",
    when: when(
      ({ steps, end }, position) =>
        position < steps.length - 1 || (end !== "failed" && breakpoints().length > 0),
    ),
    run: resume,
  },
  {
    category,
    id: "steps.previous-call",
    title: t("previousCall"),
    icon: ChevronLeft,
    when: when(({ method }) => method !== "setup"),
    run: () => goToCall(-1),
  },
  {
    category,
    id: "steps.next-call",
    title: t("nextCall"),
    icon: ChevronRight,
    when: when(({ method, end }) => method !== "cleanup" && end !== "failed"),
    run: () => goToCall(1),
  },
  {
    category,
    id: "steps.stop",
    title: t("stop"),
    icon: X,
    when: () => useStepping.getState().session !== undefined,
    run: stopStepping,
  },
];
