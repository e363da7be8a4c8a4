import { type RefObject, useLayoutEffect } from "react";

/** In em. Long records are cut shorter before all text is made smaller. */
const BOX_WIDTHS = [24, 18, 15, 13, 11.5, 10];
/** Smaller text is accepted down to here, before boxes are narrowed further. */
const EASY_SCALE = 0.85;
/** Any smaller could not be read, so a picture that needs more room scrolls instead. */
const MIN_SCALE = 0.72;
/** Text does not shrink exactly in step with its size. */
const SLACK = 0.98;

function fit({ style }: HTMLElement, frame: HTMLElement): void {
  style.setProperty("--fit", "1");
  let scale = 1;
  for (const width of BOX_WIDTHS) {
    style.setProperty("--box-width", `${width}em`);
    scale = frame.clientWidth / frame.scrollWidth;
    if (scale >= EASY_SCALE) break;
  }
  if (scale < 1) style.setProperty("--fit", String(Math.max(MIN_SCALE, SLACK * scale)));
}

/** Keeps all the picture's stages in view, side by side. */
export function useFit(picture: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = picture.current!;
    const frame = element.parentElement!;
    const observer = new ResizeObserver(() => fit(element, frame));
    // Not its content box, which changes when a scroll bar goes.
    observer.observe(frame, { box: "border-box" });
    return () => observer.disconnect();
  }, [picture]);
}
