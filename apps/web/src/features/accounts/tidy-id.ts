/** An input method for Chinese may type an id in full-width letters. */
export function tidyId(typed: string): string {
  return typed.normalize("NFKC").trim();
}
