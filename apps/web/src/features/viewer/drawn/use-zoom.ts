import { type RefObject, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

const MAX_SCALE = 8;
const WHEEL_PIXELS_TO_DOUBLE = 300;

interface Zoom {
  /** For the scrolling element, whose only child is the picture. */
  frame: RefObject<HTMLElement | null>;
  /** Undefined while the picture is fitted to the frame. */
  scale: number | undefined;
  zoomBy(factor: number): void;
  fit(): void;
}

/** Zooms by call or by Ctrl and the wheel, which is also what a pinch on a touch pad sends. `width` is at scale 1. */
export function useZoom(width: number): Zoom {
  const frame = useRef<HTMLElement>(null);
  const [scale, setScale] = useState<number>();

  /** What is under `point`, or else in the middle of the frame, stays there. */
  function zoomBy(factor: number, point?: { x: number; y: number }): void {
    const scroller = frame.current!;
    const picture = scroller.firstElementChild!;
    const view = scroller.getBoundingClientRect();
    const { x, y } = point ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const before = picture.getBoundingClientRect();
    if (factor < 1 && Math.max(before.width, before.height) < Math.min(view.width, view.height) / 4) return;
    flushSync(() => setScale(Math.min(MAX_SCALE, (before.width / width) * factor)));
    const after = picture.getBoundingClientRect();
    const growth = after.width / before.width;
    scroller.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  // React's own wheel listener is passive, and could not keep the browser from zooming the whole page.
  useEffect(() => {
    const listening = new AbortController();
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), event);
    }
    frame.current?.addEventListener("wheel", onWheel, { passive: false, signal: listening.signal });
    return () => listening.abort();
  });

  return { frame, scale, zoomBy, fit: () => setScale(undefined) };
}
