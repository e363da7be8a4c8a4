import { blobReference } from "./blobs.ts";

export const replaysSchema = `
  -- One program serves all the jobs of its run.
  CREATE TABLE replay_programs (
    run_id INTEGER PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kept_at_ms INTEGER NOT NULL,
    program_json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX replay_programs_by_user ON replay_programs (user_id);
  CREATE INDEX replay_programs_by_age ON replay_programs (kept_at_ms);

  CREATE TABLE replay_jobs (
    id INTEGER PRIMARY KEY,
    job_id TEXT NOT NULL UNIQUE,
    run_id INTEGER NOT NULL REFERENCES replay_programs ON DELETE CASCADE,
    has_succeeded INTEGER NOT NULL,
    record_json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX replay_jobs_by_run ON replay_jobs (run_id);

  -- What a job read: a blob, which this keeps alive, or a copy of a local file, or neither if it was empty.
  CREATE TABLE replay_inputs (
    replay_id INTEGER NOT NULL REFERENCES replay_jobs ON DELETE CASCADE,
    is_local INTEGER NOT NULL,
    path TEXT NOT NULL,
    blob_id INTEGER REFERENCES blobs,
    bytes BLOB,
    -- Whether maps read it as their input, rather than as a cache file or through the FileSystem.
    is_split INTEGER NOT NULL,
    PRIMARY KEY (replay_id, is_local, path)
  ) STRICT;
  ${blobReference("replay_inputs")}

  -- Tells which job wrote a file, under whatever name it has now.
  CREATE TABLE replay_outputs (
    written_blob_id INTEGER PRIMARY KEY,
    replay_id INTEGER NOT NULL REFERENCES replay_jobs ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- The same blob, if the job's output is small: this keeps it, for a comparison with a later run.
    blob_id INTEGER REFERENCES blobs
  ) STRICT;
  CREATE INDEX replay_outputs_by_job ON replay_outputs (replay_id);
  ${blobReference("replay_outputs")}
`;
