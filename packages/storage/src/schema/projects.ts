import { blobReference } from "./blobs.ts";

export const projectsSchema = `
  CREATE TABLE projects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL,
    -- The file to open first. It may have been deleted since.
    main_entry_id INTEGER,
    changed_at_ms INTEGER NOT NULL,
    deleted_at_ms INTEGER
  ) STRICT;
  CREATE INDEX projects_by_owner ON projects (owner_id);

  -- One file, or one folder with all that was in it, which can be brought back.
  CREATE TABLE project_deletions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    path TEXT NOT NULL,
    entry_count INTEGER NOT NULL,
    size_bytes INTEGER NOT NULL,
    deleted_at_ms INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX project_deletions_by_project ON project_deletions (project_id);

  CREATE TABLE project_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    path TEXT NOT NULL,
    -- The current one of project_revisions. Null for a folder.
    revision_id INTEGER,
    deletion_id INTEGER REFERENCES project_deletions ON DELETE CASCADE
  ) STRICT;
  CREATE UNIQUE INDEX project_entries_by_path ON project_entries (project_id, path) WHERE deletion_id IS NULL;
  CREATE INDEX project_entries_by_project ON project_entries (project_id);
  CREATE INDEX project_entries_by_deletion ON project_entries (deletion_id) WHERE deletion_id IS NOT NULL;

  -- What the editor can open is text, and the rest is a blob.
  CREATE TABLE project_revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES project_entries ON DELETE CASCADE,
    saved_at_ms INTEGER NOT NULL,
    is_autosave INTEGER NOT NULL,
    size_bytes INTEGER NOT NULL,
    blob_id INTEGER REFERENCES blobs,
    text TEXT,
    CHECK ((blob_id IS NULL) <> (text IS NULL))
  ) STRICT;
  CREATE INDEX project_revisions_by_entry ON project_revisions (entry_id);
  ${blobReference("project_revisions")}
`;
