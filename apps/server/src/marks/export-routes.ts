import { setImmediate } from "node:timers/promises";
import type { FileSet } from "@howdah/labs/format/file-set";
import { exportMarks, exportSubmissions, type StudentMark } from "@howdah/protocol/marks";
import type { FeatureContext } from "../feature.ts";
import { offerAs } from "../files/attachment.ts";
import type { LabService } from "../labs/lab-service.ts";
import { freeName, portableName } from "../projects/names.ts";
import { writeZip, type ZipInput } from "../zip/write-zip.ts";
import type { MarkService } from "./mark-service.ts";
import { gradebookSheet, labSheet, SHEET_WORDS } from "./sheets.ts";

export function exportRoutes({ api, classes }: FeatureContext, labs: LabService, marks: MarkService): void {
  api.handle(exportMarks, async ({ user, params: { classId }, query: { labId, language }, reply }) => {
    const { name, timeZone } = classes.requireStaff(user, classId);
    const lab = labId === undefined ? undefined : labs.store.inClass(classId, labId);
    const sheet = lab
      ? labSheet(lab, marks.ofLab(lab), language, timeZone)
      : gradebookSheet(await marks.gradebook(classId), language);
    const title = `${lab?.title[language] ?? name} ${SHEET_WORDS[language].marks}`;
    offerAs(reply, `${portableName(title)}.csv`, "text/csv; charset=utf-8");
    return sheet;
  });

  api.handle(exportSubmissions, async ({ user, params: { classId }, query: { labId, language }, reply }) => {
    const { name, timeZone } = classes.requireStaff(user, classId);
    const words = SHEET_WORDS[language];
    const chosen =
      labId === undefined ? (await marks.gradebook(classId)).labs : [labs.store.inClass(classId, labId)];
    const filesOf = lastRead((id) => labs.submissions.files(id));
    const inputs: ZipInput[] = [];
    // Lower case, since Windows and macOS would unpack "Lab" and "lab" into one folder.
    const folders = new Set<string>();
    for (const lab of chosen) {
      const folder = freeName(portableName(lab.title[language]), (taken) => folders.has(taken.toLowerCase()));
      folders.add(folder.toLowerCase());
      const students = marks.ofLab(lab);
      const sheet = labSheet(lab, students, language, timeZone);
      inputs.push({
        path: `${folder}/${words.marks}.csv`,
        modifiedAtMs: Date.now(),
        contents: () => [sheet],
      });
      for (const student of students) inputs.push(...inputsOf(folder, student));
      await setImmediate();
    }
    const title = labId === undefined ? name : chosen[0]!.title[language];
    offerAs(reply, `${portableName(`${title} ${words.submissions}`)}.zip`, "application/zip");
    return writeZip(inputs);

    function inputsOf(folder: string, { name, fullName, counted }: StudentMark): ZipInput[] {
      if (!counted) return [];
      return labs.submissions.listing(counted.id).map(({ path }) => ({
        path: `${folder}/${portableName(`${name} ${fullName}`.trim())}/${path}`,
        modifiedAtMs: counted.submittedAtMs,
        async *contents() {
          yield (await filesOf(counted.id)).get(path)!;
        },
      }));
    }
  });
}

/** A zip takes one submission's files in a row, so only that one need be in memory. */
function lastRead(read: (id: number) => Promise<FileSet>): typeof read {
  let last: { id: number; files: Promise<FileSet> } | undefined;
  return (id) => {
    if (last?.id !== id) last = { id, files: read(id) };
    return last.files;
  };
}
