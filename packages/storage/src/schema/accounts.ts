export const accountsSchema = `
  CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- What they sign in with: a student's id on the roster. Also the user's name in HDFS.
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- Empty if none was given.
    full_name TEXT NOT NULL DEFAULT '',
    is_owner INTEGER NOT NULL DEFAULT 0,
    -- Whether the user may make classes.
    is_teacher INTEGER NOT NULL DEFAULT 0,
    password_hash TEXT,
    -- Whether someone else has seen the password, so that it has to be changed.
    is_first_password INTEGER NOT NULL DEFAULT 0,
    signed_in_at_ms INTEGER,
    -- Whether the user has been given a first project.
    is_welcomed INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE UNIQUE INDEX users_one_owner ON users (is_owner) WHERE is_owner;

  INSERT INTO users (name, is_owner, is_teacher) VALUES ('owner', 1, 1);

  -- Only hashes are kept, so a copy of the database signs nobody in.
  CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at_ms INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tokens_by_user ON tokens (user_id);

  -- Where the server last listened, which is where sign-in links point.
  CREATE TABLE server_address (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    url TEXT NOT NULL,
    -- A JSON list of the addresses that other machines open.
    shared_urls TEXT NOT NULL
  ) STRICT;
`;
