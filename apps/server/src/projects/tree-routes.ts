import { type Course, fillFileTemplate } from "@howdah/course";
import type { User } from "@howdah/protocol/accounts";
import {
  createEntry,
  deleteEntries,
  getRevision,
  listDeletions,
  listRevisions,
  moveEntries,
  restoreDeletions,
  restoreRevision,
} from "@howdah/protocol/project-tree";
import { listEntries, saveFile } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import { followingMoves } from "./follow-moves.ts";
import { classNameOf } from "./names.ts";
import type { ProjectHandle } from "./project-handle.ts";
import { saveText } from "./save-text.ts";

export function treeRoutes({ api, projects }: FeatureContext, course: Course): void {
  const projectOf = ({ user, params }: { user: User; params: { projectId: number } }): ProjectHandle =>
    projects.open(user, params.projectId);

  api.handle(listEntries, (call) => {
    const { entries } = projectOf(call).read();
    return entries.all().map((entry) => entries.describe(entry));
  });

  api.handle(saveFile, (call) => {
    const { path, text, baseRevision, settlesConflict } = call.body;
    return projectOf(call).edit(({ entries }) =>
      saveText(entries, path, text, baseRevision, settlesConflict),
    );
  });

  api.handle(createEntry, (call) =>
    projectOf(call).edit(({ entries }) => {
      const { path, kind } = call.body;
      entries.checkWritable(path, false);
      const template = course.fileTemplates.find(({ id }) => id === kind);
      if (kind === "folder") entries.makeFolder(path);
      else entries.write(path, template ? fillFileTemplate(template, classNameOf(path, template.text)) : "");
    }),
  );

  api.handle(moveEntries, (call) =>
    projectOf(call).edit(({ entries }) => followingMoves(entries, () => entries.moveAll(call.body.moves))),
  );

  api.handle(deleteEntries, (call) => projectOf(call).edit(({ trash }) => trash.put(call.body.paths)));

  api.handle(listDeletions, (call) => projectOf(call).read().trash.list());

  api.handle(restoreDeletions, (call) =>
    projectOf(call).edit(({ trash }) => ({ paths: call.body.deletionIds.map((id) => trash.restore(id)) })),
  );

  api.handle(listRevisions, (call) => projectOf(call).read().entries.history.list(call.params.fileId));

  api.handle(getRevision, (call) => projectOf(call).read().entries.history.read(call.params.revision));

  api.handle(restoreRevision, (call) =>
    projectOf(call).edit(({ entries }) => {
      const { path, text } = entries.history.read(call.params.revision);
      entries.write(path, text, { overwrite: true });
    }),
  );
}
