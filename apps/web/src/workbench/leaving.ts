let isComingBack = false;
const keepers: (() => boolean)[] = [];

/**
 * Has the browser ask before the page is left with work that the server lacks.
 * `keep` stores that work for the next page, and tells whether there was room.
 */
export function askBeforeLeaving(hasUnsavedWork: () => boolean, keep: () => boolean): void {
  keepers.push(keep);
  addEventListener("beforeunload", (event) => {
    const isKept = keep();
    if (hasUnsavedWork() && !(isComingBack && isKept)) event.preventDefault();
  });
}

/** Whether all the unsaved work is now stored for the next page. */
export function keepUnsavedWork(): boolean {
  return keepers.every((keep) => keep());
}

/** For when the page can save nothing more. It asks only about work that the next page cannot take up. */
export function reloadWithDrafts(): void {
  isComingBack = true;
  location.reload();
}
