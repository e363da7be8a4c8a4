// A mark is not stored: it follows from the submissions, the deadline, the penalty and any override.
export const marksSchema = `
  CREATE TABLE late_penalties (
    lab_id INTEGER PRIMARY KEY REFERENCES labs ON DELETE CASCADE,
    percent_per_day REAL NOT NULL,
    max_percent REAL NOT NULL
  ) STRICT;

  CREATE TABLE mark_overrides (
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Null for a comment alone.
    points REAL,
    comment TEXT NOT NULL,
    PRIMARY KEY (lab_id, user_id)
  ) STRICT;

  -- Each mark as it was last seen, with enough to tell what has changed it since.
  CREATE TABLE seen_marks (
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    points REAL,
    marked_count INTEGER NOT NULL,
    due_at_ms INTEGER,
    max_points REAL NOT NULL,
    PRIMARY KEY (lab_id, user_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE mark_changes (
    id INTEGER PRIMARY KEY,
    lab_id INTEGER NOT NULL REFERENCES labs ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE CASCADE,
    at_ms INTEGER NOT NULL,
    cause TEXT NOT NULL,
    -- A name, which outlives its account.
    actor TEXT,
    points_before REAL,
    points_after REAL,
    comment TEXT NOT NULL,
    penalty_json TEXT
  ) STRICT;
  CREATE INDEX mark_changes_by_lab ON mark_changes (lab_id);
`;
