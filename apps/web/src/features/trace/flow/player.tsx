import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, IconButton } from "../../../ui/button.tsx";
import { t } from "./strings.ts";

/** Long enough to read a caption. */
const STEP_MS = 2200;

function hasOwnUse({ key, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.closest(".flow-lineage, .popover")) return true;
  return (
    key.startsWith("Arrow") &&
    (element.closest(".field") !== null || element.scrollWidth > element.clientWidth)
  );
}

interface PlayerProps {
  step: number;
  count: number;
  caption: string;
  onStep(step: number): void;
  /** What can be done with this step. */
  children: ReactNode;
}

export function Player({ step, count, caption, onStep, children }: PlayerProps): ReactNode {
  const [wantsToPlay, setPlaying] = useState(false);
  const last = count - 1;
  const isPlaying = wantsToPlay && step < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, onStep]);

  function go(next: number): void {
    setPlaying(false);
    onStep(next);
  }
  function playOrPause(): void {
    setPlaying(!isPlaying);
    if (step === last) onStep(0);
  }
  // The picture opens whole, so the first step forward starts the story.
  const forward = (): void => go((step + 1) % count);
  const back = (): void => go(Math.max(0, step - 1));

  useEffect(() => {
    // Page Up and Page Down are what a presenter's remote control sends.
    const moves: Record<string, () => void> = {
      ArrowRight: forward,
      PageDown: forward,
      ArrowLeft: back,
      PageUp: back,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const move = moves[event.key];
      if (!move || hasOwnUse(event) || event.altKey || event.metaKey) return;
      event.preventDefault();
      move();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });

  return (
    <footer className="flow-player">
      <fieldset className="row" aria-label={t("player")}>
        <IconButton icon={ChevronFirst} label={t("restart")} onPress={() => go(0)} />
        <IconButton icon={StepBack} label={t("back")} onPress={back} />
        <Button variant="primary" className="flow-play" icon={isPlaying ? Pause : Play} onPress={playOrPause}>
          {t(isPlaying ? "pause" : "play")}
        </Button>
        <Button icon={StepForward} onPress={forward}>
          {t("step")}
        </Button>
        <IconButton icon={ChevronLast} label={t("finish")} onPress={() => go(last)} />
        <span className="muted numeric flow-position">{t("position", { step: step + 1, count })}</span>
      </fieldset>
      <p className="flow-caption" aria-live="polite">
        {caption}
        {step === last && <span className="muted"> {t("hint")}</span>}
      </p>
      {children}
    </footer>
  );
}
