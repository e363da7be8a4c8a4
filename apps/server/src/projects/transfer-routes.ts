import { posix } from "node:path";
import { Readable } from "node:stream";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import { downloadProjectFile, uploadProjectFile } from "@howdah/protocol/project-tree";
import { exportProject, importProject } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import { offerAs } from "../files/attachment.ts";
import { createFile, readFile } from "./file-contents.ts";
import { portableName } from "./names.ts";
import { exportZip, importZip } from "./zips.ts";

export function transferRoutes(context: FeatureContext): void {
  const { api, projects } = context;

  api.handle(uploadProjectFile, ({ user, params, query, body }) =>
    writeWhole(
      createFile(projects.open(user, params.projectId), query.path, query.overwrite),
      async (sink) => {
        for await (const chunk of body) await sink.write([chunk]);
      },
    ),
  );

  api.handle(downloadProjectFile, ({ user, params, query, reply }) => {
    offerAs(reply, posix.basename(query.path));
    return Readable.from(readFile(projects.open(user, params.projectId), query.path), { objectMode: false });
  });

  api.handle(importProject, ({ user, query, body }) => importZip(context, user, query, body));

  api.handle(exportProject, ({ user, params, reply }) => {
    const name = portableName(projects.get(user, params.projectId).name);
    offerAs(reply, `${name}.zip`, "application/zip");
    return exportZip(projects.open(user, params.projectId), name);
  });
}
