import type { FileSet } from "@howdah/labs/format/file-set";
import { loadLab, parseNewLab } from "@howdah/labs/format/lab";
import { verifyLab } from "@howdah/labs/marking/mark-project";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import type { User } from "@howdah/protocol/accounts";
import {
  addLab,
  type ClassLab,
  classLabsTopic,
  createLabProject,
  deleteLab,
  exportLab,
  importLab,
  scheduleLab,
  setExtension,
} from "@howdah/protocol/class-labs";
import { labLimits } from "@howdah/protocol/labs";
import type { FeatureContext } from "../feature.ts";
import { checkPath } from "../projects/names.ts";
import { followValue } from "../socket/follow.ts";
import { UserSlots } from "../user-slots.ts";
import { explainToAuthor } from "./errors.ts";
import type { LabService } from "./lab-service.ts";
import type { OpenLab } from "./lab-shelf.ts";
import { readProject, writeProject } from "./project-files.ts";
import { offerZip, readUpload } from "./zips.ts";

/** A busy class changes many times a second. */
const OVERVIEW_PAUSE_MS = 200;

interface Saving {
  readonly user: User;
  readonly params: { readonly classId: number };
  readonly query: { readonly labId?: number | undefined };
  readonly signal: AbortSignal;
}

export function classRoutes(
  context: FeatureContext,
  labs: LabService,
  host: MarkingHost,
  examplePath: string,
): void {
  const { api, hub, classes, folder } = context;
  const { store, shelf } = labs;
  const savings = new UserSlots(2);

  /** Nothing changes unless the solution earns full marks. */
  function save({ user, params, query, signal }: Saving, read: () => Promise<FileSet>): Promise<ClassLab> {
    if (query.labId !== undefined) store.inClass(params.classId, query.labId);
    const work = async (): Promise<ClassLab> => {
      const lab = parseNewLab(await read());
      // Its files are to become projects and HDFS files.
      for (const path of lab.files.keys()) checkPath(path);
      const key = await verifyLab(lab, { ...host, user: user.name, signal });
      const row = await store.save(params.classId, query.labId, lab);
      shelf.keep({ row, lab }, key);
      labs.tell(row);
      folder.tidySoon();
      return row;
    };
    return savings.run(user, work).catch(explainToAuthor);
  }

  /** With its solution: one of the course's, or of a class where the user is staff. */
  function openWhole(user: User, labId: number): Promise<OpenLab> {
    const row = store.openTo(user, labId);
    if (row.classId !== null) classes.requireStaff(user, row.classId);
    return shelf.open(row);
  }

  hub.serve(classLabsTopic, ({ user, params: { classId }, signal, send }) =>
    followValue(
      { signal, send },
      [
        (wake) => labs.watch((change) => change.classId === classId && wake()),
        (wake) => classes.watch((changed) => changed === classId && wake()),
      ],
      () => {
        classes.requireStaff(user, classId);
        return store.ofClass(classId).map((lab) => store.overview(user, lab));
      },
      OVERVIEW_PAUSE_MS,
    ),
  );

  api.handle(importLab, (call) => save(call, () => readUpload(folder, call.body, call.query)));

  api.handle(addLab, async (call) => {
    const { user, body } = call;
    if ("labId" in body) return save(call, async () => (await openWhole(user, body.labId)).lab.files);
    const lab = await save(call, () => readProject(context, user, body.projectId, labLimits.lab));
    await labs.edit(lab, undefined, () => store.setSourceProject(lab.id, body.projectId));
    return lab;
  });

  api.handle(createLabProject, async ({ user, body }) => {
    const source = body.labId === undefined ? undefined : await openWhole(user, body.labId);
    const { title, files } = source?.lab ?? (await loadLab(examplePath));
    const project = await writeProject(context, user, title[body.language], files, "lab.json");
    const { row } = source ?? {};
    if (row?.classId) await labs.edit(row, undefined, () => store.setSourceProject(row.id, project.id));
    return project;
  });

  api.handle(exportLab, async ({ params, reply }) => {
    const { lab } = await shelf.open(store.inClass(params.classId, params.labId));
    return offerZip(reply, lab.title.en, lab.files, Date.now());
  });

  api.handle(scheduleLab, ({ params, body }) => {
    const row = store.inClass(params.classId, params.labId);
    return labs.edit(row, undefined, () => store.schedule(row.id, body.isReleased, body.dueAtMs));
  });

  api.handle(setExtension, ({ params, body }) => {
    const row = store.inClass(params.classId, params.labId);
    const student = classes.requireStudent(params.classId, params.userId);
    return labs.edit(row, student.id, () => store.setExtension(row.id, student.id, body.dueAtMs));
  });

  api.handle(deleteLab, async ({ params }) => {
    const row = store.inClass(params.classId, params.labId);
    await labs.edit(row, undefined, () => store.delete(row));
    folder.tidySoon();
  });
}
