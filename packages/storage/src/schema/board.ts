export const boardSchema = `
  CREATE TABLE raised_hands (
    -- In the order of raising.
    serial INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
    raised_at_ms INTEGER NOT NULL
  ) STRICT;

  -- What a run's events say went wrong, each kind once, so that the board reads no events.
  CREATE TABLE run_mistakes (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    id TEXT NOT NULL,
    mistake_json TEXT NOT NULL,
    UNIQUE (run_id, id)
  ) STRICT;
`;
