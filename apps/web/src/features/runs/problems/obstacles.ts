import { copyFiles, type HdfsEntry, statFile } from "@howdah/protocol/files";
import { locatedPath } from "@howdah/protocol/location-paths";
import type { Problem } from "@howdah/protocol/problem";
import { call } from "../../../api/client.ts";
import { RequestError } from "../../../api/errors.ts";
import { confirm } from "../../../ui/ask.tsx";
import { moveToTrash } from "../../hdfs/operations.ts";
import { counterpartOn } from "../../hdfs/paths.ts";
import { t } from "./strings.ts";

// The two things that keep a sound program from running: an output that is there, and an input that is not.

const stat = (path: string): Promise<HdfsEntry | null> => call(statFile, { query: { path } });

/** Moves an earlier output to the trash. False if it is no job's output, and the user would keep it. */
export async function clearOutput(path: string): Promise<boolean> {
  const entry = await stat(path);
  if (!entry) return true;
  const isOutput = entry.isDirectory && (await stat(`${path}/_SUCCESS`));
  // Arguments in the wrong order name the input here.
  const question = {
    title: t("notOutputTitle", { path }),
    message: t("notOutput"),
    confirmLabel: t("trashAndRun"),
  };
  if (!isOutput && !(await confirm({ ...question, isDanger: true }))) return false;
  await moveToTrash([path], { keepTabs: true });
  return true;
}

/** What a run on `location` did not find. For a pattern, that is the folder in which it was to match. */
export function missingPath({ id, errorName, details }: Problem, location: string): string | undefined {
  const isMissing = id === "input-missing" || errorName === "FileNotFoundException";
  if (!isMissing || typeof details.path !== "string") return undefined;
  return locatedPath(location, details.path.replace(/\/[^/]*[*?[{].*/s, ""));
}

/** Where `location` has what is missing at `path`, at the same place in the user's home. */
export async function findOn(location: string, path: string): Promise<string | undefined> {
  const source = counterpartOn(location, path);
  return source && (await stat(source)) && !(await stat(path)) ? source : undefined;
}

export async function copyInput(from: string, to: string): Promise<void> {
  const { failures } = await call(copyFiles, { body: { transfers: [{ from, to }] } });
  if (failures[0]) throw new RequestError(400, failures[0]);
}
