import { blobReference } from "./blobs.ts";

export const hdfsSchema = `
  -- An entry knows its parent and not its path, so that renaming a folder changes one row.
  CREATE TABLE hdfs_entries (
    id INTEGER PRIMARY KEY,
    parent_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_directory INTEGER NOT NULL,
    -- Empty for the folders that belong to the system.
    owner TEXT NOT NULL,
    permission INTEGER NOT NULL,
    modified_at_ms INTEGER NOT NULL,
    -- When it was last renamed, which tells how long it has been in the trash.
    moved_at_ms INTEGER NOT NULL DEFAULT 0,
    length_bytes INTEGER NOT NULL DEFAULT 0,
    replication INTEGER NOT NULL DEFAULT 0,
    block_bytes INTEGER NOT NULL DEFAULT 0,
    -- Null for a folder and for an empty file.
    blob_id INTEGER REFERENCES blobs,
    UNIQUE (parent_id, name)
  ) STRICT;
  ${blobReference("hdfs_entries")}

  INSERT INTO hdfs_entries (id, parent_id, name, is_directory, owner, permission, modified_at_ms) VALUES
    (1, 0, '', 1, '', ${0o755}, unixepoch() * 1000),
    (2, 1, 'user', 1, '', ${0o755}, unixepoch() * 1000);

  -- Hidden paths, here or on a cluster, that a server is filling with a zip's files or a copy.
  CREATE TABLE leased_paths (
    path TEXT PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    lease_id TEXT NOT NULL
  ) STRICT;

  CREATE TABLE hdfs_usage (
    owner TEXT PRIMARY KEY,
    used_bytes INTEGER NOT NULL DEFAULT 0,
    used_entries INTEGER NOT NULL DEFAULT 0,
    -- Counts the changes to this owner's files, for watchers in any process.
    revision INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
`;
