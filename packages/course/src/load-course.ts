import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { FILE_TEMPLATE_NAMES, type FileTemplate } from "./file-template.ts";
import type { Manifest, ProjectTemplate } from "./project-template.ts";

export interface Course {
  projects: ProjectTemplate[];
  fileTemplates: FileTemplate[];
  /** The lessons and labs: each one's folder, by its name. */
  labFolders: Map<string, string>;
  /** What a teacher's new lab starts as. */
  exampleLabFolder: string;
}

/** Right only when this package runs from source. A bundle ships a copy, and names it to `loadCourse`. */
export const COURSE_FOLDER = fileURLToPath(new URL("../content", import.meta.url));

export function loadCourse(folder: string = COURSE_FOLDER): Course {
  const projects = readdirSync(join(folder, "projects"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => loadProject(name, join(folder, "projects", name)));
  const fileTemplates = Object.entries(FILE_TEMPLATE_NAMES).map(([id, placeholder]) => ({
    id: id as FileTemplate["id"],
    placeholder,
    text: readFileSync(join(folder, "file-templates", `${placeholder}.ts`), "utf8"),
  }));
  const labs = join(folder, "labs");
  const labNames = existsSync(labs) ? readdirSync(labs).filter((name) => !name.includes(".")) : [];
  return {
    projects: projects.sort((a, b) => a.order - b.order),
    fileTemplates,
    labFolders: new Map(labNames.map((name) => [name, join(labs, name)])),
    exampleLabFolder: join(folder, "example-lab"),
  };
}

function loadProject(id: string, folder: string): ProjectTemplate {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const hdfs = join(folder, "hdfs");
  return {
    ...manifest,
    id,
    files: readTree(join(folder, "files")).map(({ path, bytes }) => ({ path, text: bytes.toString() })),
    hdfsFiles: existsSync(hdfs) ? readTree(hdfs) : [],
  };
}

function readTree(root: string, below = ""): { path: string; bytes: Buffer }[] {
  return readdirSync(join(root, below), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(below, entry.name);
    return entry.isDirectory() ? readTree(root, path) : [{ path, bytes: readFileSync(join(root, path)) }];
  });
}
