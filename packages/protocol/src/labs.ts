import { z } from "zod";
import { Localized } from "./localized.ts";
import { InputResult, Marking } from "./marking.ts";
import { Project, ProjectId } from "./projects.ts";
import { route } from "./route.ts";
import { RunRequest } from "./runs.ts";
import { topic } from "./socket.ts";

const MB = 2 ** 20;

export const labLimits = {
  lab: { files: 2000, bytes: 64 * MB },
  labsPerClass: 200,
  inputs: 30,
  /** Of `lab.json`, a handout, the hints, and each Java file. */
  textBytes: MB / 4,
  /** The most that `lab.json` may allow for one input. */
  cpuSeconds: 120,
  /** Of the solution's answer to one input. */
  expected: { files: 1000, bytes: 8 * MB },
  /** What is checked or submitted. */
  work: { files: 500, bytes: 4 * MB },
  submissionsPerLab: 200,
  /** By a student, of a class's lab that has hidden inputs: each check tells a few bits about them. */
  checksPerLab: 300,
  /** What a run may write and print while it is marked. */
  scratch: { maxBytes: 512 * MB, maxEntries: 10_000 },
  printedBytes: MB,
} as const;

/** What can be wrong with a lab's folder. */
export type LabFaultCode =
  /** details: path */
  | "lab-file-missing"
  /** details: path, reason */
  | "lab-file-invalid"
  /** details: path */
  | "lab-not-utf8"
  /** details: files, megabytes */
  | "lab-too-large"
  /** details: input, reason */
  | "lab-solution-fails";

export type LabErrorCode =
  | LabFaultCode
  | "lab-not-found"
  | "lab-not-started"
  | "lab-has-submissions"
  /** details: files, megabytes */
  | "work-too-large"
  /** details: limit */
  | "too-many-labs"
  /** details: limit */
  | "too-many-checks"
  | "too-many-submissions";

export const LabKind = z.enum(["lesson", "lab", "case-study"]);

export const LabId = z.int().positive();
export const LabParams = z.object({ labId: z.coerce.number().pipe(LabId) });

/** A lab as one user has it. */
export const MyLab = z.object({
  id: LabId,
  title: Localized,
  kind: LabKind,
  /** Null for the course's own, which anyone may take and nobody submits. */
  inClass: z.object({ id: z.int(), name: z.string(), timeZone: z.string() }).nullable(),
  /** Only staff are told of one that is not. */
  isReleased: z.boolean(),
  /** With the user's extension. */
  dueAtMs: z.number().nullable(),
  /** Null until it is started, and while the project is deleted. */
  projectId: ProjectId.nullable(),
  /** Whether a check or a submission has ever passed. */
  hasPassed: z.boolean(),
  submissionCount: z.int(),
});
export type MyLab = z.infer<typeof MyLab>;

export const Submission = z.object({
  id: z.int(),
  labId: LabId,
  userId: z.int(),
  /** Counts a student's submissions to a lab, from 1. */
  number: z.int(),
  submittedAtMs: z.number(),
  /** A digest of who submitted which files to which lab, and when. */
  receipt: z.string(),
  /** `unmarkable`: the host failed, and not the student. */
  state: z.enum(["marking", "marked", "unmarkable"]),
  points: z.number().nullable(),
  maxPoints: z.number().nullable(),
  /** Whether the lab has been corrected since it was marked. */
  isStale: z.boolean(),
});
export type Submission = z.infer<typeof Submission>;

export const LabContent = z.object({
  handout: Localized,
  /** Those that the user has asked for. */
  hints: z.array(Localized),
  hintCount: z.int(),
  java: z.array(z.object({ path: z.string(), text: z.string() })),
  /** `path` is in the user's HDFS, and null for an input without files. */
  visibleInputs: z.array(z.object({ name: z.string(), path: z.string().nullable() })),
  hiddenInputCount: z.int(),
  maxPoints: z.number(),
  /** The folder of the user's own HDFS that is marked, where no program is. */
  markedFolder: z.string().nullable(),
  requires: z.object({ job: z.boolean(), shake: z.boolean(), smallShuffle: z.boolean() }),
});
export type LabContent = z.infer<typeof LabContent>;

export const LabState = z.object({
  lab: MyLab,
  content: LabContent,
  /** Whether the lab was corrected after the user last took its inputs. */
  isCorrected: z.boolean(),
  activity: z.enum(["idle", "checking", "check-failed"]),
  /** Of the last check or submission that was marked. */
  latest: z.object({ atMs: z.number(), marking: Marking }).nullable(),
  /** The newest first. */
  submissions: z.array(Submission),
});
export type LabState = z.infer<typeof LabState>;

/** The labs of the user's classes, then the course's: at once, and whenever they change. */
export const myLabsTopic = topic({
  name: "my-labs",
  access: "signed-in",
  params: z.object({}),
  event: z.array(MyLab),
});

/** Errors, here and wherever a lab is named: `lab-not-found`. */
export const labTopic = topic({
  name: "lab",
  access: "signed-in",
  params: z.object({ labId: LabId }),
  event: LabState,
});

export const startLab = route({
  method: "POST",
  path: "/labs/:labId/start",
  summary:
    "Put a lab's visible inputs in HDFS, and make its project unless there is one. `afresh` makes another",
  access: "signed-in",
  params: LabParams,
  body: z.object({ language: Localized.keyof().default("en"), afresh: z.boolean().default(false) }),
  response: Project,
});

export const showHint = route({
  method: "POST",
  path: "/labs/:labId/hints",
  summary: "Show the next hint",
  access: "signed-in",
  params: LabParams,
});

export const getLabImage = route({
  method: "GET",
  path: "/labs/:labId/image",
  summary: "A picture from the lab's images folder",
  access: "signed-in",
  params: LabParams,
  query: z.object({ name: z.string().max(1024) }),
  response: "bytes",
});

const Work = RunRequest.pick({ unsavedSources: true });

/** Errors, here and for a submission: `lab-not-started`, `work-too-large`. Here alone: `too-many-checks`. */
export const checkLab = route({
  method: "POST",
  path: "/labs/:labId/checks",
  summary: "Start to mark the user's work as it is now. The result comes on the lab's topic",
  access: "signed-in",
  params: LabParams,
  body: Work,
  maxBodyBytes: 2 * labLimits.work.bytes,
});

/** Errors: `too-many-submissions`. */
export const submitLab = route({
  method: "POST",
  path: "/labs/:labId/submissions",
  summary: "Keep the user's work as it is now, give a receipt, and start to mark it. A late one is taken too",
  access: "signed-in",
  params: LabParams,
  body: Work,
  maxBodyBytes: 2 * labLimits.work.bytes,
  response: Submission,
});

const SubmissionParams = z.object({ submissionId: z.coerce.number().int() });

export const getSubmission = route({
  method: "GET",
  path: "/submissions/:submissionId",
  summary: "A submission and its result, for its student and their class's staff",
  access: "signed-in",
  params: SubmissionParams,
  response: Submission.extend({
    files: z.array(z.object({ path: z.string(), sizeBytes: z.int() })),
    marking: Marking.nullable(),
    /** The whole results of the hidden inputs. Null unless the caller is staff and it is someone else's. */
    hidden: z.array(InputResult).nullable(),
  }),
});

export const downloadSubmission = route({
  method: "GET",
  path: "/submissions/:submissionId/zip",
  summary: "Download a submission's files",
  access: "signed-in",
  params: SubmissionParams,
  response: "bytes",
});
