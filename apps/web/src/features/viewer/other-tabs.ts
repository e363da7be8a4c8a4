// Each browser tab keeps its typing to itself. What the tabs tell each other, through localStorage, holds none of it.

/** A key for each open page that has unsaved typing. */
const TYPING_PREFIX = "howdah.hdfs-typing.";
/** The time of the last sign-out. A tab's sessionStorage has the last one that the tab has heard of. */
const SIGN_OUT_KEY = "howdah.sign-out";

const ownKey = TYPING_PREFIX + Math.random().toString(36).slice(2);

function typingKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(TYPING_PREFIX));
}

function storeIfRoom(storage: Storage, key: string, value: string): void {
  try {
    storage.setItem(key, value);
  } catch {
    // A full browser must stop neither typing nor signing out.
  }
}

export function announceTyping(hasTyping: boolean): void {
  if (hasTyping) storeIfRoom(localStorage, ownKey, "");
  else localStorage.removeItem(ownKey);
}

export function otherTabHasTyping(): boolean {
  return typingKeys().some((key) => key !== ownKey);
}

export function announceSignOut(): void {
  for (const key of typingKeys()) localStorage.removeItem(key);
  storeIfRoom(localStorage, SIGN_OUT_KEY, String(Date.now()));
}

/** Calls `listener` once for a sign-out in any tab, even one from while this tab was closed or on another site. */
export function watchSignOuts(listener: () => void): () => void {
  function check(): void {
    const last = localStorage.getItem(SIGN_OUT_KEY);
    if (last === null || last === sessionStorage.getItem(SIGN_OUT_KEY)) return;
    listener();
    storeIfRoom(sessionStorage, SIGN_OUT_KEY, last);
  }
  const stop = new AbortController();
  for (const type of ["storage", "pageshow"]) addEventListener(type, check, { signal: stop.signal });
  check();
  return () => stop.abort();
}
