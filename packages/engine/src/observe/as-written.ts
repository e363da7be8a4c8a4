/** Text as it is read back once written, with a question mark for each half of a surrogate pair. */
export function asWritten(text: string): string {
  return text.isWellFormed() ? text : text.replace(/\p{Surrogate}/gu, "?");
}
