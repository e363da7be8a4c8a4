import { RUN_CONFIGURATIONS_FILE } from "@howdah/protocol/run-configurations";
import { languageOfScript } from "@howdah/protocol/streaming";
import { useProjectFiles } from "../../editor/project-files.ts";
import { isInConflict } from "../../editor/saving/files.ts";

/** Even at six bytes of JSON each, these fit in one request. */
const MOST_CHARACTERS = 100_000;

/**
 * The code that autosave has yet to save, by path. Gives nothing if the run must wait for a save after
 * all: for a data file, which the program reads from the project, or for the user to settle a conflict.
 */
export function sourcesToSend(): Record<string, string> | undefined {
  const { files } = useProjectFiles.getState();
  const drafts = [...(files?.drafts ?? [])].filter(([path]) => path !== RUN_CONFIGURATIONS_FILE);
  const canTravel = drafts.every(
    ([path, { error }]) => languageOfScript(path) && !error && !isInConflict(files!, path),
  );
  const characters = drafts.reduce((sum, [, { text }]) => sum + text.length, 0);
  if (!canTravel || characters > MOST_CHARACTERS) return undefined;
  return Object.fromEntries(drafts.map(([path, { text }]) => [path, text]));
}
