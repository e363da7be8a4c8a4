/** Has the browser download what is at `url`, with its own progress and cancel. */
export function saveFile(url: string, name = ""): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}
