const KEEP_BLOB_MS = 60_000;

/** Has the browser download what is at `url`, with its own progress and cancel. */
export function saveFile(url: string, name = ""): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

export function saveBlob(blob: Blob, name: string): void {
  const url = URL.createObjectURL(blob);
  saveFile(url, name);
  setTimeout(() => URL.revokeObjectURL(url), KEEP_BLOB_MS);
}
