import { Fragment, type ReactNode } from "react";
import { create } from "zustand";

const useOverlays = create((): { open: { id: number; content: ReactNode }[] } => ({ open: [] }));
let lastId = 0;

/** Shows something above the workbench until it calls `close`, and resolves with what it passed. */
export function showOverlay<Result = void>(
  render: (close: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  const id = ++lastId;
  return new Promise((resolve) => {
    const content = render((result) => {
      useOverlays.setState(({ open }) => ({ open: open.filter((overlay) => overlay.id !== id) }));
      resolve(result);
    });
    useOverlays.setState(({ open }) => ({ open: [...open, { id, content }] }));
  });
}

/** A closing menu or dialog gives the focus back in the next frame. What `work` does with it then stands. */
export function afterFocusReturns(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}

export function hasOverlay(): boolean {
  return useOverlays.getState().open.length > 0;
}

export function Overlays(): ReactNode {
  return useOverlays().open.map(({ id, content }) => <Fragment key={id}>{content}</Fragment>);
}
