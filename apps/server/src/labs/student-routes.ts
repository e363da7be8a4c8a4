import { posix } from "node:path";
import type { User } from "@howdah/protocol/accounts";
import {
  checkLab,
  downloadSubmission,
  getLabImage,
  getSubmission,
  labTopic,
  myLabsTopic,
  type Submission,
  showHint,
  startLab,
  submitLab,
} from "@howdah/protocol/labs";
import type { FeatureContext } from "../feature.ts";
import { invalidRequest, notFound } from "../http/api-error.ts";
import { followValue, type Watch } from "../socket/follow.ts";
import type { LabService } from "./lab-service.ts";
import type { OpenLab } from "./lab-shelf.ts";
import type { Marker } from "./marker.ts";
import { StudentViews } from "./student-views.ts";
import { Workspaces } from "./workspace.ts";
import { offerZip } from "./zips.ts";

const IMAGE_TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);

export function studentRoutes(context: FeatureContext, labs: LabService, marker: Marker): void {
  const { api, hub, classes, projects } = context;
  const views = new StudentViews(context, labs, marker);
  const workspaces = new Workspaces(context, labs);
  const open = (user: User, labId: number): Promise<OpenLab> =>
    labs.shelf.open(labs.store.openTo(user, labId));

  const changesFor = (user: User): Watch[] => [
    (wake) => labs.watch(({ userId = user.id }) => userId === user.id && wake()),
    classes.watch,
    (wake) => {
      // Only a project's coming or going matters here, and not each save.
      const ids = (): string =>
        String(
          projects
            .listOf(user)
            .all()
            .map(({ id }) => id)
            .sort(),
        );
      let seen = ids();
      return projects.watch(user, () => {
        const previous = seen;
        seen = ids();
        if (seen !== previous) wake();
      });
    },
  ];

  hub.serve(myLabsTopic, (subscription) =>
    followValue(subscription, changesFor(subscription.user), () => views.list(subscription.user)),
  );

  hub.serve(labTopic, (subscription) => {
    const { user, params } = subscription;
    return followValue(subscription, changesFor(user), () => views.state(user, params.labId));
  });

  api.handle(startLab, async ({ user, params, body }) =>
    projects.get(
      user,
      await workspaces.start(user, await open(user, params.labId), body.language, body.afresh),
    ),
  );

  api.handle(showHint, async ({ user, params }) => {
    const { row, lab } = await open(user, params.labId);
    await labs.edit(row, user.id, () => labs.progress.showHint(row.id, user.id, lab.hints.length));
  });

  api.handle(getLabImage, async ({ user, params, query, reply }) => {
    const bytes = (await open(user, params.labId)).lab.files.get(`images/${query.name}`);
    const type = IMAGE_TYPES.get(posix.extname(query.name).toLowerCase());
    if (!bytes || !type) throw notFound();
    reply.type(type);
    return Buffer.from(bytes);
  });

  /** The course's hidden inputs come with Howdah, and staff can read their own. */
  function hidesInputsFrom(user: User, { row, lab }: OpenLab): boolean {
    if (row.classId === null || !lab.inputs.some(({ isHidden }) => isHidden)) return false;
    return classes.requireMember(user, row.classId).role === "student";
  }

  api.handle(checkLab, async ({ user, params, body }) => {
    const atMs = Date.now();
    const lab = await open(user, params.labId);
    const files = await workspaces.read(user, lab, body.unsavedSources);
    if (hidesInputsFrom(user, lab)) labs.progress.countCheck(lab.row.id, user.id);
    marker.check(user, lab.row, atMs, files);
  });

  api.handle(submitLab, async ({ user, params, body }) => {
    const atMs = Date.now();
    const lab = await open(user, params.labId);
    if (lab.row.classId === null) throw invalidRequest("a lab of the course is checked, and not submitted");
    return marker.submit(user, lab.row, atMs, await workspaces.read(user, lab, body.unsavedSources));
  });

  /** Anyone else is refused as if it did not exist. */
  function submissionFor(user: User, submissionId: number): Submission {
    const submission = labs.submissions.get(submissionId);
    const { classId } = labs.store.get(submission.labId);
    const isStaff = classes.classesOf(user).some(({ id, role }) => id === classId && role !== "student");
    if (submission.userId !== user.id && !isStaff) throw notFound();
    return submission;
  }

  api.handle(getSubmission, ({ user, params }) => {
    const submission = submissionFor(user, params.submissionId);
    const result = labs.submissions.result(submission.id);
    return {
      ...submission,
      files: labs.submissions.listing(submission.id),
      marking: result?.marking ?? null,
      hidden: submission.userId === user.id ? null : (result?.hidden ?? null),
    };
  });

  api.handle(downloadSubmission, async ({ user, params, reply }) => {
    const { id, receipt, submittedAtMs } = submissionFor(user, params.submissionId);
    return offerZip(reply, `submission-${receipt}`, await labs.submissions.files(id), submittedAtMs);
  });
}
