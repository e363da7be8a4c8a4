import { z } from "zod";
import { ClassParams, Person } from "./classes.ts";
import { Advice } from "./diagnoses/advice.ts";
import { LabId } from "./labs.ts";
import { FaultId } from "./marking.ts";
import { ProjectId } from "./projects.ts";
import { route } from "./route.ts";
import { RunId, RunState } from "./runs.ts";
import { topic } from "./socket.ts";

export const boardRules = {
  /** This many failed checks, or failed runs, in a row make a student stuck. */
  stuckTries: 3,
  /** With no edit, run or check for this long a student is idle, or stuck if their last try failed. */
  quietMinutes: 5,
  /** A hand comes down by itself, so that it is not still up in the next class. */
  handHours: 2,
  listedRuns: 100,
} as const;

export const StudentStatus = z.enum(["stuck", "working", "passing", "idle"]);
export type StudentStatus = z.infer<typeof StudentStatus>;

/** What a check found where the coach has no diagnosis. */
export const CheckMistakeId = z.enum([
  ...FaultId.exclude(["wrong-rows", "missing-rows", "extra-rows"]).options,
  /** Any of those three. */
  "wrong-answer",
  "hidden-input-fails",
]);
export type CheckMistakeId = z.infer<typeof CheckMistakeId>;

export const Mistake = Advice.pick({ details: true, place: true }).extend({
  id: z.enum([...Advice.shape.id.options, ...CheckMistakeId.options]),
});
export type Mistake = z.infer<typeof Mistake>;

export const BoardStudent = Person.extend({
  status: StudentStatus,
  isOnline: z.boolean(),
  handRaisedAtMs: z.number().nullable(),
  /** Their project for the lab or, with no lab, the one that they last worked in. */
  projectId: ProjectId.nullable(),
  /** Their last edit, run or check there. */
  activeAtMs: z.number().nullable(),
  lastRunState: RunState.nullable(),
  lastCheck: z.object({ points: z.number(), maxPoints: z.number() }).nullable(),
  mistakes: z.array(Mistake),
});
export type BoardStudent = z.infer<typeof BoardStudent>;

export const QueuedRun = z.object({
  id: RunId,
  userId: z.int(),
  projectId: ProjectId.nullable(),
  entry: z.string(),
  state: RunState,
  createdAtMs: z.number(),
});
export type QueuedRun = z.infer<typeof QueuedRun>;

export const Board = z.object({
  students: z.array(BoardStudent),
  /** The students' unfinished runs, in any project: the first of those that are running, then of those that wait. */
  queue: z.array(QueuedRun),
  /** The rest of the server's unfinished runs. */
  unlistedRuns: z.int(),
});
export type Board = z.infer<typeof Board>;

/** `labId` is a lab of the class or of the course. Each event is the whole board. Errors: `lab-not-found`. */
export const boardTopic = topic({
  name: "board",
  access: "staff",
  params: z.object({ classId: z.int(), labId: LabId.optional() }),
  event: Board,
});

const StudentParams = ClassParams.extend({ userId: z.coerce.number().int() });

export const killStudentRun = route({
  method: "POST",
  path: "/classes/:classId/students/:userId/runs/:runId/stop",
  summary: "Stop a student's run, unless it has ended",
  access: "staff",
  params: StudentParams.extend({ runId: z.coerce.number().pipe(RunId) }),
});

export const lowerStudentHand = route({
  method: "DELETE",
  path: "/classes/:classId/students/:userId/hand",
  summary: "Lower a student's hand",
  access: "staff",
  params: StudentParams,
});

export const setMyHand = route({
  method: "PUT",
  path: "/me/hand",
  summary: "Raise or lower a student's own hand. Raising it again keeps its place",
  access: "signed-in",
  body: z.object({ isRaised: z.boolean() }),
});

/** `place` counts from 1, and is null while the hand is down. Its subscriber shows as online. */
export const myHandTopic = topic({
  name: "my-hand",
  access: "signed-in",
  params: z.object({}),
  event: z.object({ place: z.int().nullable() }),
});
