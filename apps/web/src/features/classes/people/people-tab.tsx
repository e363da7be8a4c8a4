import type { ReactNode } from "react";
import type { ClassTabProps } from "../class-tabs.ts";

export function PeopleTab({ membership }: ClassTabProps): ReactNode {
  return <p className="padded">{membership.name}</p>;
}
