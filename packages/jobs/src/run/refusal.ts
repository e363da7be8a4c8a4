import type { Problem, ProblemId } from "@howdah/protocol/problem";

/** Something that the host will not do for a program. `name` is that of Hadoop's exception. */
export class Refusal extends Error {
  constructor(
    override readonly name: string,
    message: string,
    readonly id: ProblemId,
    readonly details: Problem["details"] = {},
  ) {
    super(message);
  }
}

export function invalidJob(message: string): Refusal {
  return new Refusal("InvalidJobConfException", message, "invalid-job");
}
