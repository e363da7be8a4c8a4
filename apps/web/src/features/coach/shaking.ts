import { type ShakeReport, type ShakeRequest, shakeTopic } from "@howdah/protocol/coach";
import { create } from "zustand";
import { errorMessage } from "../../api/errors.ts";
import { subscribe } from "../../api/socket.ts";
import { showBottomPanel } from "../../workbench/panels.ts";
import { saveAll } from "../editor/project-files.ts";
import { chosenRequest } from "../runs/launch/launch.ts";
import { t } from "./strings.ts";

export interface Shake {
  readonly request: ShakeRequest;
  readonly report: ShakeReport;
  /** Why it ended without a verdict. */
  readonly interruption?: string;
}

export const useShake = create((): { shake?: Shake } => ({}));
let subscription: { close(): void } | undefined;

export function isShaking({ shake } = useShake.getState()): boolean {
  return shake !== undefined && !shake.report.verdict && !shake.interruption;
}

function change(part: Partial<Shake>): void {
  useShake.setState(({ shake }) => ({ shake: { ...shake!, ...part } }));
}

/** Shakes what the toolbar would run. */
export async function startShake(): Promise<void> {
  const request = chosenRequest();
  await saveAll();
  subscription?.close();
  useShake.setState({ shake: { request, report: { trials: [], findings: [], advice: [] } } });
  showBottomPanel("shake");
  subscription = subscribe(shakeTopic, {
    params: () => request,
    onEvent: (report) => change({ report }),
    onError: (error) => change({ interruption: errorMessage(error) }),
    onLost: () => change({ interruption: t("lost") }),
  });
}

export function stopShake(): void {
  subscription?.close();
  change({ interruption: t("stopped") });
}
