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

export function matchesPerson({ name, fullName }: Person, search: string): boolean {
  return `${name} ${fullName}`.toLowerCase().includes(tidyId(search).toLowerCase());
}
