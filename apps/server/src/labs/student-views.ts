import type { Lab } from "@howdah/labs/format/lab";
import { handoutFor, placedInputs } from "@howdah/labs/format/student-copy";
import { requiresJob } from "@howdah/labs/marking/input-run";
import type { User } from "@howdah/protocol/accounts";
import type { LabContent, LabState, MyLab } from "@howdah/protocol/labs";
import type { FeatureContext } from "../feature.ts";
import type { LabService } from "./lab-service.ts";
import type { OpenLab } from "./lab-shelf.ts";
import type { LabRow } from "./lab-store.ts";
import type { Marker } from "./marker.ts";
import { inputsFolder } from "./workspace.ts";

/** All that a student is told of labs. Staff who preview one get just the same. */
export class StudentViews {
  constructor(
    private readonly context: FeatureContext,
    private readonly labs: LabService,
    private readonly marker: Marker,
  ) {}

  async list(user: User): Promise<MyLab[]> {
    const course = await this.labs.shelf.ofCourse();
    const ofClasses = this.context.classes
      .classesOf(user)
      .flatMap(({ id, role }) =>
        this.labs.store.ofClass(id).filter(({ releasedAtMs }) => role !== "student" || releasedAtMs !== null),
      );
    return [
      ...ofClasses.map((row) => this.summary(user, row, { title: row.title, kind: "lab" })),
      ...course.map(({ row, lab }) => this.summary(user, row, lab)),
    ];
  }

  async state(user: User, labId: number): Promise<LabState> {
    const { store, shelf, progress, submissions } = this.labs;
    const { row, lab } = await shelf.open(store.openTo(user, labId));
    const own = progress.find(labId, user.id);
    const marking = progress.latestMarking(labId, user.id);
    return {
      lab: this.summary(user, row, { title: lab.title, kind: row.classId === null ? lab.kind : "lab" }),
      content: this.content(user, { row, lab }, own?.hintsShown ?? 0),
      isCorrected: own !== undefined && own.inputsVersion > 0 && own.inputsVersion < row.version,
      activity: this.marker.activityOf(user, labId),
      latest: marking ? { atMs: own!.checkedAtMs!, marking } : null,
      submissions: submissions.ofUser(labId, user.id),
    };
  }

  private summary(user: User, row: LabRow, { title, kind }: Pick<Lab, "title" | "kind">): MyLab {
    const { store, progress, submissions } = this.labs;
    const own = progress.find(row.id, user.id);
    const member = row.classId === null ? undefined : this.context.classes.requireMember(user, row.classId);
    return {
      id: row.id,
      title,
      kind,
      inClass: member ? { id: member.id, name: member.name, timeZone: member.timeZone } : null,
      isReleased: row.classId === null || row.releasedAtMs !== null,
      dueAtMs: store.deadlineOf(row, user.id),
      projectId: own?.projectId ?? null,
      hasPassed: (own?.firstPassedAtMs ?? null) !== null,
      submissionCount: own ? submissions.count(row.id, user.id) : 0,
    };
  }

  private content(user: User, { row, lab }: OpenLab, hintsShown: number): LabContent {
    const home = this.context.fileSystemOf(user).workingDirectory;
    const { shake, shuffleBytes, shuffleTimesSolution } = lab.require;
    return {
      handout: handoutFor(lab, inputsFolder(row)),
      hints: lab.hints.slice(0, hintsShown),
      hintCount: lab.hints.length,
      java: [...lab.java],
      visibleInputs: placedInputs(lab, `${home}/${inputsFolder(row)}`).map(({ name, path, files }) => ({
        name,
        path: files.size > 0 ? path : null,
      })),
      hiddenInputCount: lab.inputs.filter(({ isHidden }) => isHidden).length,
      maxPoints: lab.maxPoints,
      markedFolder: lab.answer === "hdfs" ? `${home}/${lab.output}` : null,
      requires: {
        job: requiresJob(lab),
        shake,
        smallShuffle: (shuffleBytes ?? shuffleTimesSolution) !== undefined,
      },
    };
  }
}
