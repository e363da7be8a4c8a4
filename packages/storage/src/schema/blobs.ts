/**
 * SQL for a table whose `blob_id INTEGER REFERENCES blobs` keeps a blob alive. Dropping a reference
 * makes the blob a candidate for collection; the foreign keys then decide whether it can go.
 */
export function blobReference(table: string): string {
  const loosen = "BEGIN INSERT OR IGNORE INTO loose_blobs VALUES (old.blob_id); END;";
  return `
    CREATE INDEX ${table}_by_blob ON ${table} (blob_id) WHERE blob_id IS NOT NULL;
    CREATE TRIGGER ${table}_drops_blob AFTER DELETE ON ${table}
      WHEN old.blob_id IS NOT NULL ${loosen}
    CREATE TRIGGER ${table}_replaces_blob AFTER UPDATE OF blob_id ON ${table}
      WHEN old.blob_id IS NOT NULL ${loosen}
  `;
}

export const blobsSchema = `
  CREATE TABLE blobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    length_bytes INTEGER NOT NULL,
    file_name TEXT,
    bytes BLOB,
    CHECK ((file_name IS NULL) <> (bytes IS NULL))
  ) STRICT;
  CREATE UNIQUE INDEX blobs_by_file ON blobs (file_name) WHERE file_name IS NOT NULL;

  CREATE TABLE loose_blobs (id INTEGER PRIMARY KEY) STRICT;

  CREATE TABLE blob_pins (
    lease_id TEXT NOT NULL,
    pin_number INTEGER NOT NULL,
    -- A JSON array, so that pinning thousands of blobs writes one row.
    blob_ids TEXT NOT NULL,
    PRIMARY KEY (lease_id, pin_number)
  ) STRICT;
`;

export const blobBasesSchema = `
  -- The blob \`id\` begins with the blob \`blob_id\`. Its length counts both, and its file or bytes are the rest.
  CREATE TABLE blob_bases (
    id INTEGER PRIMARY KEY REFERENCES blobs ON DELETE CASCADE,
    blob_id INTEGER NOT NULL REFERENCES blobs
  ) STRICT;
  ${blobReference("blob_bases")}
`;
