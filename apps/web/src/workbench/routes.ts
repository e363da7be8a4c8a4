import { route } from "./route.ts";

// The URLs that features link to in one another, here so that none has to import another to do it.

export const projectRoute = route("/projects/:projectId");

/** Query: `line` and `column`, counted from 1. */
export const sourceRoute = route("/projects/:projectId/files/*path");

/** `path` is absolute: a file or a folder. */
export const hdfsRoute = route("/hdfs/*path", "/");

export const jobRoute = route("/jobs/:jobId");

/** Query: `path` and `offset`, a line of a file that the job wrote or read. */
export const lineageRoute = route("/lineage/:jobId");

/** Query: `tab`. */
export const classRoute = route("/classes/:classId");

/** A page of a student's workbench, for their staff to read. It is a page load: link to it with `target="_blank"`. */
export function visitUrl(studentId: number, url = "/"): string {
  return `/students/${studentId}${url}`;
}

/** Each side is a job's id, or a run's number, which stands for that run's latest job. */
export const compareRoute = route("/compare/:left/:right");
