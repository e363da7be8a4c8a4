import { z } from "zod";
import { ClassLab } from "./class-labs.ts";
import { ClassParams, Person } from "./classes.ts";
import { LabId, LabParams } from "./labs.ts";
import { Localized } from "./localized.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export const markLimits = { commentCharacters: 2000, changesPerPage: 200 } as const;

const Percent = z.number().min(0).max(100);

/** Of the points earned, for each day or part of a day past the student's deadline. */
export const LatePenalty = z.object({ percentPerDay: Percent, maxPercent: Percent });
export type LatePenalty = z.infer<typeof LatePenalty>;

/** One student's mark for one lab. */
export const Mark = z.object({
  /** Null until a submission is marked or the mark is overridden. */
  points: z.number().nullable(),
  isOverridden: z.boolean(),
  comment: z.string(),
  /** The one that is worth most after its penalty. Of equals, the latest. */
  counted: z
    .object({
      id: z.int(),
      receipt: z.string(),
      submittedAtMs: z.number(),
      /** Before the penalty, on the lab's present scale. */
      points: z.number().nullable(),
      daysLate: z.int(),
      penaltyPercent: z.number(),
    })
    .nullable(),
  /** Why it may still change: the worst state among the submissions. */
  pending: z.enum(["marking", "unmarkable", "stale"]).nullable(),
});
export type Mark = z.infer<typeof Mark>;

export const StudentMark = Person.extend(Mark.shape);
export type StudentMark = z.infer<typeof StudentMark>;

export const Gradebook = z.object({
  /** Those that are released, or that a student has a submission or a mark for. */
  labs: z.array(ClassLab.pick({ id: true, title: true, maxPoints: true })),
  /** `points` is in the order of `labs`. */
  students: z.array(Person.extend({ points: z.array(z.number().nullable()), total: z.number() })),
});
export type Gradebook = z.infer<typeof Gradebook>;

export const MarkChange = z.object({
  id: z.int(),
  atMs: z.number(),
  /** `comment` leaves the points to the marking. `deadline` and `correction` are changes to the lab. */
  cause: z.enum([
    "override",
    "comment",
    "override-removed",
    "penalty",
    "regrade",
    "deadline",
    "correction",
    "time-zone",
  ]),
  /** The user name of whoever did it. Null for what followed from a regrade or a change to the lab. */
  actor: z.string().nullable(),
  /** Null for an act on the whole lab. The marks that it changed have entries of their own. */
  student: Person.nullable(),
  before: z.number().nullable(),
  after: z.number().nullable(),
  comment: z.string(),
  /** The new one, in the entry that set it. */
  penalty: LatePenalty.nullable(),
});
export type MarkChange = z.infer<typeof MarkChange>;

const ClassLabParams = ClassParams.extend(LabParams.shape);
const MarkParams = ClassLabParams.extend({ userId: z.coerce.number().int() });

/** Errors, here and wherever a lab is named: `lab-not-found`. */
export const labMarksTopic = topic({
  name: "lab-marks",
  access: "staff",
  params: z.object({ classId: z.int(), labId: LabId }),
  event: z.array(StudentMark),
});

/** Null for a lab of the course. */
export const myMarkTopic = topic({
  name: "my-mark",
  access: "signed-in",
  params: z.object({ labId: LabId }),
  event: z.object({ mark: Mark, maxPoints: z.number(), penalty: LatePenalty }).nullable(),
});

export const getGradebook = route({
  method: "GET",
  path: "/classes/:classId/marks",
  summary: "Every student's mark for every lab",
  access: "staff",
  params: ClassParams,
  response: Gradebook,
});

/** Errors: `mark-too-high` (details: maxPoints). */
export const overrideMark = route({
  method: "PUT",
  path: "/classes/:classId/labs/:labId/marks/:userId",
  summary: "Set a student's mark, with a comment that they see. With null points it is a comment alone",
  access: "staff",
  params: MarkParams,
  body: z.object({
    points: z.number().min(0).nullable(),
    comment: z.string().trim().min(1).max(markLimits.commentCharacters),
  }),
});

export const removeOverride = route({
  method: "DELETE",
  path: "/classes/:classId/labs/:labId/marks/:userId",
  summary: "Go back to the marking's points, with no comment",
  access: "staff",
  params: MarkParams,
});

export const getLatePenalty = route({
  method: "GET",
  path: "/classes/:classId/labs/:labId/late-penalty",
  summary: "What a late submission loses",
  access: "staff",
  params: ClassLabParams,
  response: LatePenalty,
});

export const setLatePenalty = route({
  method: "PUT",
  path: "/classes/:classId/labs/:labId/late-penalty",
  summary: "Set what a late submission loses, earlier ones included",
  access: "teacher",
  params: ClassLabParams,
  body: LatePenalty,
});

export const regradeLab = route({
  method: "POST",
  path: "/classes/:classId/labs/:labId/regrade",
  summary: "Start to mark all the students' submissions again, on the lab as it is now. Overrides stay",
  access: "teacher",
  params: ClassLabParams,
});

export const listMarkChanges = route({
  method: "GET",
  path: "/classes/:classId/labs/:labId/mark-changes",
  summary: "What has changed a lab's marks, other than submitting: the newest first",
  access: "staff",
  params: ClassLabParams,
  /** `before` is the last id of the page before. */
  query: z.object({ before: z.coerce.number().int().optional() }),
  response: z.array(MarkChange),
});

/** Without `labId`, it is of the gradebook's labs. */
const Export = z.object({
  labId: LabParams.shape.labId.optional(),
  language: Localized.keyof().default("en"),
});

export const exportMarks = route({
  method: "GET",
  path: "/classes/:classId/marks/csv",
  summary: "Download marks for a spreadsheet",
  access: "staff",
  params: ClassParams,
  query: Export,
  response: "bytes",
});

export const exportSubmissions = route({
  method: "GET",
  path: "/classes/:classId/marks/zip",
  summary: "Download each student's counted submission, with the marks",
  access: "staff",
  params: ClassParams,
  query: Export,
  response: "bytes",
});
