import type { FileSystemErrorName } from "@howdah/hdfs/file-system-error";
import { type ProjectErrorCode, projectLimits } from "@howdah/protocol/projects";
import { ApiError } from "../http/api-error.ts";

/** `exception` is what a program or the terminal is given for the same refusal. */
export class ProjectError extends ApiError {
  constructor(
    status: number,
    code: ProjectErrorCode,
    readonly exception: FileSystemErrorName,
    message: string,
    details: ApiError["details"] = {},
  ) {
    super(status, code, message, details);
  }
}

const megabytes = (bytes: number): number => bytes / 2 ** 20;

function missing(code: ProjectErrorCode, message: string, details?: ApiError["details"]): ProjectError {
  return new ProjectError(404, code, "FileNotFoundException", message, details);
}

function taken(code: ProjectErrorCode, message: string, details: ApiError["details"]): ProjectError {
  return new ProjectError(409, code, "FileAlreadyExistsException", message, details);
}

function invalid(code: ProjectErrorCode, message: string, details: ApiError["details"]): ProjectError {
  return new ProjectError(400, code, "InvalidPathException", message, details);
}

function overLimit(code: ProjectErrorCode, limit: number, subject: string, unit: string): ProjectError {
  return new ProjectError(413, code, "QuotaExceededException", `${subject} at most ${limit} ${unit}.`, {
    limit,
  });
}

export const refusals = {
  projectNotFound: () => missing("project-not-found", "This project does not exist, or has been deleted."),
  pathMissing: (path: string) => missing("project-path-missing", `File does not exist: ${path}`, { path }),
  versionGone: () => missing("project-version-gone", "That is no longer kept."),

  nameTaken: (name: string) =>
    taken("project-name-taken", `There is already a project named ${name}.`, { name }),
  pathTaken: (path: string) => taken("project-path-taken", `File already exists: ${path}`, { path }),
  saveConflict: (path: string, revision: number) =>
    taken("save-conflict", `${path} has been changed elsewhere.`, { path, revision }),
  parentIsFile: (path: string) =>
    new ProjectError(
      409,
      "project-parent-is-file",
      "ParentNotDirectoryException",
      `${path} is not a folder.`,
      {
        path,
      },
    ),

  pathInvalid: (path: string) =>
    invalid(
      "project-path-invalid",
      `"${path}" is not a valid path: a name cannot be empty, "." or "..", or hold ":" or "\\".`,
      { path },
    ),
  pathTooLong(path: string) {
    const { nameBytes, levels, characters } = projectLimits.path;
    const message = `"${path}" is too long: a name may have ${nameBytes} bytes, and a path ${levels} levels and ${characters} characters.`;
    return invalid("project-path-too-long", message, { path, ...projectLimits.path });
  },
  moveIntoItself: (path: string) =>
    invalid("project-move-into-itself", `Cannot move ${path} into itself.`, { path }),
  classNameInvalid: (name: string) =>
    invalid("class-name-invalid", `"${name}" cannot be the name of a class. Try one like WordMapper.`, {
      name,
    }),

  tooManyProjects: () =>
    overLimit("too-many-projects", projectLimits.projectsPerUser, "A user can have", "projects"),
  tooManyEntries: () =>
    overLimit(
      "project-too-many-entries",
      projectLimits.entriesPerProject,
      "A project holds",
      "files and folders",
    ),
  tooLarge: () =>
    overLimit(
      "project-too-large",
      megabytes(projectLimits.projectBytes),
      "A project holds",
      "MB; keep data in HDFS",
    ),
  tooMuchText: () =>
    overLimit(
      "project-too-much-text",
      megabytes(projectLimits.projectTextBytes),
      "A project holds",
      "MB of text to edit; keep data in HDFS",
    ),
  textTooLarge: () =>
    overLimit(
      "project-text-too-large",
      megabytes(projectLimits.textBytes),
      "A file in the editor holds",
      "MB",
    ),
} satisfies Record<string, (...args: never[]) => ProjectError>;
