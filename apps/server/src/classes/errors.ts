import { maxMembersPerClass } from "@howdah/protocol/classes";
import { ApiError } from "../http/api-error.ts";

export const refusals = {
  wrongCode: () => new ApiError(403, "wrong-class-code", "No class has this code. Ask your teacher for it."),
  staffCannotJoin: () =>
    new ApiError(409, "staff-cannot-join", "An account of staff cannot join a class as a student."),
  removedFromClass: () =>
    new ApiError(
      403,
      "removed-from-class",
      "You were removed from this class. Only its teacher can add you.",
    ),
  classFull: () =>
    new ApiError(409, "class-full", `A class can have up to ${maxMembersPerClass} members.`, {
      limit: maxMembersPerClass,
    }),
  alreadyMember: (name: string) =>
    new ApiError(409, "already-member", `${name} is in this class already.`, { name }),
  resetNeedsOwner: (name: string) =>
    new ApiError(
      403,
      "reset-needs-owner",
      `${name} has a place beyond your classes, so only the server's owner can reset that password.`,
      { name },
    ),
  hasStudents: (count: number) =>
    new ApiError(
      409,
      "class-has-students",
      `The class has ${count} students now. Confirm with that number.`,
      { count },
    ),
  unknownTimeZone: (timeZone: string) =>
    new ApiError(400, "unknown-time-zone", `The server does not know the time zone ${timeZone}.`, {
      timeZone,
    }),
  dataSetTaken: (name: string) =>
    new ApiError(409, "data-set-taken", `Another teacher's class has /data/${name}. Choose another name.`, {
      name,
    }),
  dataSetExists: (name: string) =>
    new ApiError(409, "data-set-exists", `/data/${name} exists already.`, { name }),
  dataSetsFull: (maxBytes: number, maxEntries: number) =>
    new ApiError(
      413,
      "data-sets-full",
      `The data sets of your classes may have ${maxBytes} bytes and ${maxEntries} files in all.`,
      { gigabytes: maxBytes / 2 ** 30, maxEntries },
    ),
} as const;
