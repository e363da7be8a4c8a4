export const runsSchema = `
  CREATE TABLE runs (
    -- Never used twice, because job ids and links are made from it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    project_id INTEGER REFERENCES projects (id) ON DELETE SET NULL,
    -- The member of staff who started it during a visit. Only they see it listed.
    visitor_id INTEGER,
    origin TEXT NOT NULL,
    entry TEXT NOT NULL,
    args_json TEXT NOT NULL,
    location TEXT NOT NULL DEFAULT 'built-in',
    state TEXT NOT NULL,
    created_at_ms INTEGER NOT NULL,
    last_number INTEGER NOT NULL DEFAULT 0,
    -- Held until the run's last event is stored.
    lease_id TEXT,
    stop_requested INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX runs_by_user ON runs (user_id);
  CREATE INDEX runs_by_project ON runs (project_id);
  CREATE INDEX unfinished_runs ON runs (lease_id) WHERE lease_id IS NOT NULL;

  CREATE TABLE run_batches (
    run_id INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    last_number INTEGER NOT NULL,
    events_json TEXT NOT NULL,
    PRIMARY KEY (run_id, last_number)
  ) STRICT;

  -- What the events say of each job, so that listing jobs reads no events.
  CREATE TABLE jobs (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    run_id INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    location TEXT NOT NULL,
    output_path TEXT NOT NULL,
    reduces INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'running',
    map_progress REAL NOT NULL DEFAULT 0,
    reduce_progress REAL NOT NULL DEFAULT 0,
    started_at_ms REAL NOT NULL,
    ended_at_ms REAL
  ) STRICT;
  CREATE INDEX jobs_by_user ON jobs (user_id);
  CREATE INDEX jobs_by_run ON jobs (run_id);
`;
