import type { ProjectFile } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import {
  type Files,
  isInConflict,
  noFiles,
  textAt,
  withChanges,
  withDraft,
  withDraftKept,
  withSaved,
  withText,
} from "./files.ts";

function file(revision: number, text: string, path = "a.ts"): ProjectFile {
  return { kind: "file", id: 1, path, revision, text, sizeBytes: text.length };
}

function hear(files: Files, changed: ProjectFile[], removed: string[] = []) {
  return withChanges(files, { reset: false, changed, removed });
}

const loaded = hear(noFiles, [file(1, "old")]);
const sending = withDraft(loaded, "a.ts", { text: "new", sentText: "new", baseRevision: 1 });

test("typing the saved text again leaves nothing to save", () => {
  expect(withText(withText(loaded, "a.ts", "new"), "a.ts", "old").drafts.size).toBe(0);
});

test("undoing while a save is on its way must be saved too", () => {
  const files = withSaved(withText(sending, "a.ts", "old"), file(2, "new"), 1);
  expect(files.drafts.get("a.ts")).toEqual({ text: "old", baseRevision: 2 });
});

test("news of our own save is no conflict, though its answer was lost and typing went on", () => {
  const files = hear(withText(sending, "a.ts", "newer"), [file(2, "new")]);
  expect(files.drafts.get("a.ts")).toEqual({ text: "newer", baseRevision: 2 });
});

test("news that an answer has overtaken does not turn the text back", () => {
  expect(textAt(hear(withSaved(sending, file(3, "new"), 1), [file(2, "between")]), "a.ts")).toBe("new");
});

test.each([
  ["changed", hear(sending, [file(2, "theirs")])],
  ["deleted", hear(sending, [], ["a.ts"])],
])("a draft of a file %s elsewhere is kept, in conflict, until it is chosen", (_, files) => {
  expect([textAt(files, "a.ts"), isInConflict(files, "a.ts")]).toEqual(["new", true]);
  expect(isInConflict(withText(files, "a.ts", "more"), "a.ts")).toBe(true);
  expect(isInConflict(withDraftKept(files, "a.ts"), "a.ts")).toBe(false);
});

test("a draft, and the answer to its save, follow a renamed file", () => {
  const renamed = hear(sending, [file(1, "old", "b.ts")], ["a.ts"]);
  expect([...renamed.drafts.keys()]).toEqual(["b.ts"]);
  const saved = withSaved(renamed, file(2, "new"), 1);
  expect([[...saved.entries.values()], saved.drafts.size]).toEqual([[file(2, "new", "b.ts")], 0]);
});
