import { z } from "zod";

export const Role = z.enum(["teacher", "assistant", "student"]);
export type Role = z.infer<typeof Role>;

/** A class, as one of its members sees it. `timeZone` is an IANA name. */
export const Membership = z.object({ id: z.int(), name: z.string(), timeZone: z.string(), role: Role });
export type Membership = z.infer<typeof Membership>;

/** `name` is a student's id on the roster. `fullName` may be empty. */
export const Person = z.object({ id: z.int(), name: z.string(), fullName: z.string() });
export type Person = z.infer<typeof Person>;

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
