export const locationsSchema = `
  -- Real clusters. Runs name theirs by text, which outlives the location.
  CREATE TABLE locations (name TEXT PRIMARY KEY COLLATE NOCASE, settings_json TEXT NOT NULL) STRICT;
`;
