import { type RefObject, useLayoutEffect } from "react";

/** Any smaller could not be read, so a picture that needs more room scrolls instead. */
const MIN_SCALE = 0.72;
/** Text does not shrink exactly in step with its size. */
const SLACK = 0.98;

/** Scales the picture's text down, through `--fit`, until all its stages are in view side by side. */
export function useFit(picture: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const { style, parentElement } = picture.current!;
    const frame = parentElement!;
    const observer = new ResizeObserver(() => {
      style.setProperty("--fit", "1");
      const scale = frame.clientWidth / frame.scrollWidth;
      if (scale < 1) style.setProperty("--fit", String(Math.max(MIN_SCALE, SLACK * scale)));
    });
    // Not its content box, which changes when this makes a scroll bar go.
    observer.observe(frame, { box: "border-box" });
    return () => observer.disconnect();
  }, [picture]);
}
