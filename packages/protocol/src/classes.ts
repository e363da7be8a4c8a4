import { z } from "zod";
import { HdfsPath } from "./files.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export const maxMembersPerClass = 1000;

/** The highest first. */
export const Role = z.enum(["teacher", "assistant", "student"]);
export type Role = z.infer<typeof Role>;

export function outranks(role: Role, other: Role): boolean {
  return Role.options.indexOf(role) < Role.options.indexOf(other);
}

/** A class, as one of its members sees it. `timeZone` is an IANA name. */
export const Membership = z.object({ id: z.int(), name: z.string(), timeZone: z.string(), role: Role });
export type Membership = z.infer<typeof Membership>;

/** `name` is a student's id on the roster. `fullName` may be empty. */
export const Person = z.object({ id: z.int(), name: z.string(), fullName: z.string() });
export type Person = z.infer<typeof Person>;

/** Safe as the name of a home folder, in a glob and in a spreadsheet. Letter case does not tell two apart. */
export const userNamePattern = /^[A-Za-z0-9][\w.@-]{0,63}$/;
export const UserName = z.string().regex(userNamePattern, "must be up to 64 letters, digits and . _ @ -");
export const maxFullNameLength = 100;
export const FullName = z.string().trim().max(maxFullNameLength);

/** Shown once: only its hash is kept. */
export const FirstPassword = Person.extend({ password: z.string() });
export type FirstPassword = z.infer<typeof FirstPassword>;

export const ClassParams = z.object({ classId: z.coerce.number().int() });

export const ClassQuotas = z.object({
  maxBytes: z
    .int()
    .min(0)
    .max(2 ** 40),
  maxEntries: z.int().min(0).max(1_000_000),
  maxCpuMinutesPerDay: z.int().min(0).max(100_000),
  maxRunsPerDay: z.int().min(0).max(1_000_000),
});
export type ClassQuotas = z.infer<typeof ClassQuotas>;

export const defaultClassQuotas: ClassQuotas = {
  maxBytes: 2 ** 30,
  maxEntries: 20_000,
  maxCpuMinutesPerDay: 60,
  maxRunsPerDay: 1000,
};

const ClassBasics = z.object({ name: z.string().trim().min(1).max(100), timeZone: z.string().max(100) });

/** Errors, here and in `updateClass`: `unknown-time-zone`. */
export const createClass = route({
  method: "POST",
  path: "/classes",
  summary: "Make a class, with the caller as its teacher",
  access: "teacher",
  body: ClassBasics,
  response: Membership,
});

export const updateClass = route({
  method: "PUT",
  path: "/classes/:classId",
  summary: "Set a class's name, its time zone and the quotas of each student",
  access: "teacher",
  params: ClassParams,
  body: ClassBasics.extend({ quotas: ClassQuotas }),
});

/** Errors: `class-has-students` (details: count). */
export const deleteClass = route({
  method: "DELETE",
  path: "/classes/:classId",
  summary: "Delete a class with its labs and marks. Its members keep their work",
  access: "teacher",
  params: ClassParams,
  /** How many students the caller knows of, so that marks are never deleted unawares. */
  query: z.object({ students: z.coerce.number().int().default(0) }),
});

export const setClassCode = route({
  method: "PUT",
  path: "/classes/:classId/code",
  summary: "Give a class a new code to join with, or none",
  access: "teacher",
  params: ClassParams,
  body: z.object({ isOpen: z.boolean() }),
});

export const getSharedUrls = route({
  method: "GET",
  path: "/shared-urls",
  summary: "The addresses to give to students, as far as the server knows them",
  access: "staff",
  response: z.array(z.string()),
});

export const Member = Person.extend({
  role: Role,
  signedInAtMs: z.number().nullable(),
  usedBytes: z.number(),
  usedEntries: z.number(),
  cpuMsToday: z.number(),
  runsToday: z.number(),
});
export type Member = z.infer<typeof Member>;

export const ClassDetails = z.object({
  code: z.string().nullable(),
  quotas: ClassQuotas,
  /** Staff first, then by id. What staff use is their own affair, and shows as nothing. */
  members: z.array(Member),
});
export type ClassDetails = z.infer<typeof ClassDetails>;

/** At once, after each change to the class, and every few seconds while what students use changes. */
export const classTopic = topic({
  name: "class",
  access: "staff",
  params: z.object({ classId: z.int() }),
  event: ClassDetails,
});

/** Errors: `id-conflict` (details: name), `already-member`, `class-full`. */
export const addStaff = route({
  method: "POST",
  path: "/classes/:classId/staff",
  summary: "Add an assistant or another teacher. Gives a first password if the account is new",
  access: "teacher",
  params: ClassParams,
  body: z.object({ name: UserName, fullName: FullName, role: Role.exclude(["student"]) }),
  response: z.array(FirstPassword),
});

const MemberParams = ClassParams.extend({ userId: z.coerce.number().int() });

export const removeMember = route({
  method: "DELETE",
  path: "/classes/:classId/members/:userId",
  summary: "Take someone else out of a class. Their work is kept, and adding them again brings it back",
  access: "teacher",
  params: MemberParams,
});

export const signOutMember = route({
  method: "DELETE",
  path: "/classes/:classId/members/:userId/sessions",
  summary: "End every session of a member whose role is below the caller's",
  access: "staff",
  params: MemberParams,
});

/** Errors: `reset-needs-owner` (details: name), for someone who has rights that the caller has no say in. */
export const resetPasswords = route({
  method: "POST",
  path: "/classes/:classId/password-resets",
  summary: "Give members new first passwords, and end their sessions",
  access: "staff",
  params: ClassParams,
  body: z.object({ userIds: z.array(z.int()).max(maxMembersPerClass) }),
  response: z.array(FirstPassword),
});

export const dataSetsPath = "/data";
export const dataSetNamePattern = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u;
const DataSetParams = ClassParams.extend({ dataSet: z.string().regex(dataSetNamePattern) });

export const DataSet = z.object({
  name: z.string(),
  fileCount: z.number(),
  lengthBytes: z.number(),
  /** Otherwise it belongs to another class that the caller teaches. */
  isInClass: z.boolean(),
});
export type DataSet = z.infer<typeof DataSet>;

export const listDataSets = route({
  method: "GET",
  path: "/classes/:classId/data-sets",
  summary: "The data sets of a class, and those of the other classes that the caller teaches",
  access: "staff",
  params: ClassParams,
  response: z.array(DataSet),
});

/** Errors: `data-set-taken`, `data-set-exists`, `data-sets-full`. */
export const publishDataSet = route({
  method: "PUT",
  path: "/classes/:classId/data-sets/:dataSet",
  summary:
    "Publish a file or folder under /data for a class to read. Without a path, share one of another class",
  access: "teacher",
  params: DataSetParams,
  body: z.object({ path: HdfsPath.optional(), replace: z.boolean().default(false) }),
});

export const withdrawDataSet = route({
  method: "DELETE",
  path: "/classes/:classId/data-sets/:dataSet",
  summary: "Take a data set from a class. It is deleted when no class has it",
  access: "teacher",
  params: DataSetParams,
});
