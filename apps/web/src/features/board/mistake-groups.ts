import type { BoardStudent, Mistake } from "@howdah/protocol/board";

export interface MistakeGroup extends Pick<Mistake, "id" | "details"> {
  count: number;
}

/** The commonest first. A group keeps the details that all its students share, and has "…" for the others. */
export function groupByMistake(students: readonly Pick<BoardStudent, "mistakes">[]): MistakeGroup[] {
  const groups = new Map<Mistake["id"], MistakeGroup>();
  for (const { id, details } of students.flatMap(({ mistakes }) => mistakes)) {
    const group = groups.get(id) ?? { id, details: { ...details }, count: 0 };
    for (const name of Object.keys(group.details))
      if (group.details[name] !== details[name]) group.details[name] = "…";
    group.count++;
    groups.set(id, group);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
}
