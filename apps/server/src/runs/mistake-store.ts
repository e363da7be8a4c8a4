import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { diagnosisOf, inBrief, isNote } from "@howdah/protocol/diagnoses/explain";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { DataFolder } from "@howdah/storage";

/** Call it in the transaction that stores the event. */
export function noteMistake({ sql }: DataFolder, runId: number, event: RunEvent): void {
  if (event.type !== "problem" && event.type !== "advice") return;
  const mistake = event.type === "problem" ? diagnosisOf(event.problem) : event.advice;
  if (isNote(mistake)) return;
  sql("INSERT OR IGNORE INTO run_mistakes VALUES (?, ?, ?)").run(
    runId,
    mistake.id,
    JSON.stringify(inBrief(mistake)),
  );
}

/** What failed the run comes first. */
export function mistakesOfRun({ sql }: DataFolder, runId: number): Advice[] {
  return sql<string>("SELECT mistake_json FROM run_mistakes WHERE run_id = ? ORDER BY rowid")
    .pluck()
    .all(runId)
    .map((json) => JSON.parse(json));
}
