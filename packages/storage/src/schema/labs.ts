import { blobReference } from "./blobs.ts";

// A snapshot of a folder is one blob, in which its files follow each other, and files_json: their paths and sizes.
export const labsSchema = `
  CREATE TABLE labs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- One of the course's own has only the name of its folder there.
    course_name TEXT UNIQUE,
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    version INTEGER NOT NULL DEFAULT 1,
    title_json TEXT,
    max_points REAL,
    files_json TEXT,
    blob_id INTEGER REFERENCES blobs,
    source_project_id INTEGER REFERENCES projects ON DELETE SET NULL,
    released_at_ms INTEGER,
    due_at_ms INTEGER,
    CHECK ((course_name IS NULL) <> (class_id IS NULL))
  ) STRICT;
  CREATE INDEX labs_by_class ON labs (class_id);
  ${blobReference("labs")}

  CREATE TABLE lab_extensions (
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    due_at_ms INTEGER NOT NULL,
    PRIMARY KEY (lab_id, user_id)
  ) STRICT, WITHOUT ROWID;

  -- How far a user has come in a lab that they have started.
  CREATE TABLE lab_progress (
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    project_id INTEGER REFERENCES projects ON DELETE SET NULL,
    started_at_ms INTEGER NOT NULL,
    -- The lab's version when its inputs were put in the user's HDFS.
    inputs_version INTEGER NOT NULL,
    hints_shown INTEGER NOT NULL DEFAULT 0,
    -- Those that count against the limit.
    checks INTEGER NOT NULL DEFAULT 0,
    -- Of the last check or submission that was marked.
    checked_at_ms INTEGER,
    marking_json TEXT,
    -- How many have failed since the last that passed.
    failed_checks INTEGER NOT NULL DEFAULT 0,
    first_passed_at_ms INTEGER,
    PRIMARY KEY (lab_id, user_id)
  ) STRICT;
  CREATE INDEX lab_progress_by_user ON lab_progress (user_id);
  CREATE INDEX lab_progress_by_project ON lab_progress (project_id);

  CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    number INTEGER NOT NULL,
    submitted_at_ms INTEGER NOT NULL,
    receipt TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'marking' CHECK (state IN ('marking', 'marked', 'unmarkable')),
    -- These, and the last two, are null until it is first marked.
    lab_version INTEGER,
    points REAL,
    max_points REAL,
    blob_id INTEGER NOT NULL REFERENCES blobs,
    files_json TEXT NOT NULL,
    marking_json TEXT,
    -- The whole results of the hidden inputs, which only staff may see.
    hidden_json TEXT,
    UNIQUE (lab_id, user_id, number)
  ) STRICT;
  CREATE INDEX submissions_by_user ON submissions (user_id);
  CREATE INDEX unmarked_submissions ON submissions (id) WHERE state <> 'marked';
  ${blobReference("submissions")}
`;
