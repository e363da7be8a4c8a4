import { z } from "zod";
import { ClassParams } from "./classes.ts";
import { LabId, LabParams } from "./labs.ts";
import { Localized } from "./localized.ts";
import { Project, ProjectId } from "./projects.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";
import { ZipQuery } from "./zips.ts";

/** Up to the year 9999. */
const Instant = z.int().min(0).max(253_402_300_799_999);

/** A lab as its class's staff see it. */
export const ClassLab = z.object({
  id: LabId,
  classId: z.int(),
  title: Localized,
  maxPoints: z.number(),
  /** Counts its corrections, from 1. */
  version: z.int(),
  /** Null while students cannot see it. */
  releasedAtMs: z.number().nullable(),
  dueAtMs: z.number().nullable(),
});
export type ClassLab = z.infer<typeof ClassLab>;

export const LabOverview = ClassLab.extend({
  /** Those in force: of present students, and later than the lab's deadline. */
  extensions: z.array(z.object({ userId: z.int(), dueAtMs: z.number() })),
  /** Of the class's students. */
  startedCount: z.int(),
  submittedCount: z.int(),
  /** It is released, or a student has a submission or a mark for it. */
  isInGradebook: z.boolean(),
  /** The caller's own project that it was last made from, or copied to. */
  sourceProjectId: ProjectId.nullable(),
});
export type LabOverview = z.infer<typeof LabOverview>;

export const classLabsTopic = topic({
  name: "class-labs",
  access: "staff",
  params: z.object({ classId: z.int() }),
  event: z.array(LabOverview),
});

const ClassLabParams = ClassParams.extend(LabParams.shape);

/** With `labId` it corrects that lab, and leaves projects, submissions and their marks as they are. */
const Target = z.object({ labId: LabParams.shape.labId.optional() });

/** Errors, for each way of adding a lab: every LabFaultCode, and `too-many-labs`. */
export const importLab = route({
  method: "POST",
  path: "/classes/:classId/lab-imports",
  summary: "Add or correct a lab from a zip of its folder, once its solution has earned full marks",
  access: "teacher",
  params: ClassParams,
  query: Target.extend(ZipQuery.shape),
  body: "bytes",
  response: ClassLab,
});

export const addLab = route({
  method: "POST",
  path: "/classes/:classId/labs",
  summary: "Add or correct a lab from a project, or from a lab of the course or of the caller's classes",
  access: "teacher",
  params: ClassParams,
  query: Target,
  body: z.union([z.object({ projectId: ProjectId }), z.object({ labId: LabId })]),
  response: ClassLab,
});

export const createLabProject = route({
  method: "POST",
  path: "/lab-projects",
  summary: "Make a project in which to write a lab: a copy of a lab, or else a small example",
  access: "teacher",
  body: z.object({ labId: LabId.optional(), language: Localized.keyof().default("en") }),
  response: Project,
});

export const exportLab = route({
  method: "GET",
  path: "/classes/:classId/labs/:labId/zip",
  summary: "Download a lab's whole folder",
  access: "staff",
  params: ClassLabParams,
  response: "bytes",
});

export const scheduleLab = route({
  method: "PUT",
  path: "/classes/:classId/labs/:labId/schedule",
  summary: "Release or withdraw a lab, and set its deadline",
  access: "teacher",
  params: ClassLabParams,
  body: z.object({ isReleased: z.boolean(), dueAtMs: Instant.nullable() }),
});

export const setExtension = route({
  method: "PUT",
  path: "/classes/:classId/labs/:labId/extensions/:userId",
  summary: "Give a student a later deadline, or with null take it back",
  access: "teacher",
  params: ClassLabParams.extend({ userId: z.coerce.number().int() }),
  body: z.object({ dueAtMs: Instant.nullable() }),
});

/** Errors: `lab-has-submissions`. */
export const deleteLab = route({
  method: "DELETE",
  path: "/classes/:classId/labs/:labId",
  summary: "Remove a lab to which no student has submitted. Their projects stay",
  access: "teacher",
  params: ClassLabParams,
});
