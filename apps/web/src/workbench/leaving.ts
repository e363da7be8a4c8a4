let isComingBack = false;

/** Has the browser ask before the page is left with work that the server lacks. */
export function askBeforeLeaving(hasUnsavedWork: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork() && !isComingBack) event.preventDefault();
  });
}

/** For when the page can save nothing more, and the next one will take up its drafts. */
export function reloadWithoutAsking(): void {
  isComingBack = true;
  location.reload();
}
