import type { BlobStore } from "@howdah/storage";
import type { Entries } from "./entries.ts";
import type { Trash } from "./trash.ts";

export interface OpenProject {
  readonly entries: Entries;
  readonly trash: Trash;
}

/** One user's hold on one project. Each use checks again that the project is there. */
export interface ProjectHandle {
  readonly blobs: BlobStore;
  read(): OpenProject;
  /** One durable transaction, which a refusal undoes whole. */
  edit<T>(work: (project: OpenProject) => T): Promise<T>;
}
