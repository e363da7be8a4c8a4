import type { Person } from "@howdah/protocol/classes";
import type { ReactNode } from "react";
import { tidyId } from "../accounts/tidy-id.ts";

export function PersonName({ person }: { person: Person }): ReactNode {
  return (
    <>
      <span className="mono">{person.name}</span> {person.fullName}
    </>
  );
}

export function personLabel({ name, fullName }: Pick<Person, "name" | "fullName">): string {
  return `${name} ${fullName}`.trim();
}

export function matchesPerson(person: Person, search: string): boolean {
  return personLabel(person).toLowerCase().includes(tidyId(search).toLowerCase());
}
