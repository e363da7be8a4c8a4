import { z } from "zod";
import { route } from "./route.ts";

// During a visit, staff see a student's workbench. Code runs with the student's rights, and whatever is
// written goes to a scratch copy of the student's files, which only that visitor sees.

/** A student's id under this name, in the query of a request or of the socket, makes it part of a visit. */
export const visitParameter = "visit";

export function inVisit(apiUrl: string, studentId: number | undefined): string {
  if (studentId === undefined) return apiUrl;
  return `${apiUrl}${apiUrl.includes("?") ? "&" : "?"}${visitParameter}=${studentId}`;
}

export const getScratch = route({
  method: "GET",
  path: "/scratch",
  summary: "Whether this visit has written anything, and so sees a scratch copy of the files",
  access: "workspace",
  response: z.object({ isInUse: z.boolean() }),
});

export const discardScratch = route({
  method: "DELETE",
  path: "/scratch",
  summary: "Throw away what this visit has written, unless one of its runs is still going",
  access: "workspace",
});
