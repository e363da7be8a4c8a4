import assert from "node:assert/strict";
import { job } from "@howdah/jobs/testing/programs";
import type { Mistake } from "@howdah/protocol/board";
import { type checkLab, startLab, type submitLab } from "@howdah/protocol/labs";
import { settledLab } from "@howdah/server/labs/testing/test-labs";
import type { Seat } from "./seat.ts";

interface Answer {
  readonly source: string;
  /** Missing if it passes. */
  readonly mistake?: Mistake["id"];
}

/** To the lab that `releaseLab` sets. */
const ANSWERS: readonly Answer[] = [
  { source: job() },
  { source: job({ map: "" }), mistake: "wrong-answer" },
  { source: job({ map: "context.write(line, line);" }), mistake: "type-mismatch" },
  { source: job({ map: "context.write(" }), mistake: "compile-error" },
];

export function answerNumber(number: number): Answer {
  return ANSWERS[number % ANSWERS.length]!;
}

/** Throws unless the marking is right. */
export async function handIn(
  seat: Seat,
  route: typeof checkLab | typeof submitLab,
  labId: number,
  { source, mistake }: Answer,
): Promise<void> {
  const params = { labId };
  await seat.call(startLab, { params, body: {} });
  await seat.call(route, { params, body: { unsavedSources: { "Main.ts": source } } });
  const { latest } = await settledLab(seat.client, labId);
  assert.equal(latest?.marking.passed, mistake === undefined);
}
