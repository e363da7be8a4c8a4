import type { ApiEntry, ApiMember } from "../api.ts";

export interface Hit {
  entry: ApiEntry;
  member?: ApiMember;
}

export function hitName({ entry, member }: Hit): string {
  return member ? `${entry.name}.${member.name}` : entry.name;
}

/** Names that match come first, the closest at the top; then whatever mentions every word. */
export function searchApi(entries: ApiEntry[], search: string): Hit[] {
  const words = search.toLowerCase().match(/\S+/g);
  if (!words) return entries.map((entry) => ({ entry }));
  const holdsWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  function rank(hit: Hit): number {
    const { name, doc } = hit.member ?? hit.entry;
    const tests = [
      name.toLowerCase() === words!.join(""),
      holdsWords(name) && !hit.member,
      holdsWords(name),
      holdsWords(hitName(hit)),
      holdsWords(`${name} ${doc}`),
    ];
    return tests.indexOf(true);
  }
  return entries
    .flatMap((entry): Hit[] => [{ entry }, ...entry.members.map((member) => ({ entry, member }))])
    .filter((hit) => rank(hit) >= 0)
    .sort((a, b) => rank(a) - rank(b));
}
