export const classesSchema = `
  CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- An IANA name, such as Asia/Taipei.
    time_zone TEXT NOT NULL,
    -- Null while nobody may join.
    join_code TEXT UNIQUE,
    -- The quotas of each student.
    max_bytes INTEGER NOT NULL,
    max_entries INTEGER NOT NULL,
    max_cpu_minutes_per_day INTEGER NOT NULL,
    max_runs_per_day INTEGER NOT NULL
  ) STRICT;

  -- An account is a student in all of its classes, or staff in all of them.
  CREATE TABLE members (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('teacher', 'assistant', 'student')),
    PRIMARY KEY (class_id, user_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX members_by_user ON members (user_id);

  -- Lets a class take back someone whom it has removed.
  CREATE TABLE former_members (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    role TEXT NOT NULL,
    PRIMARY KEY (class_id, user_id)
  ) STRICT, WITHOUT ROWID;

  -- Whose work a member of staff may see.
  CREATE VIEW supervision (staff_id, student_id) AS
    SELECT staff.user_id, student.user_id FROM members staff JOIN members student USING (class_id)
    WHERE staff.role <> 'student' AND student.role = 'student';

  -- A student in several classes has the most that any of them allows, and the newest one's time zone.
  CREATE VIEW student_quotas AS
    SELECT users.name AS user_name, max(max_bytes) AS max_bytes, max(max_entries) AS max_entries,
      max(max_cpu_minutes_per_day) AS max_cpu_minutes_per_day, max(max_runs_per_day) AS max_runs_per_day,
      max(classes.id) AS newest_class_id
    FROM users JOIN members ON user_id = users.id JOIN classes ON classes.id = class_id
    WHERE role = 'student' GROUP BY users.name;

  -- What a student has used on the last day on which they ran anything.
  CREATE TABLE daily_usage (
    user_name TEXT PRIMARY KEY REFERENCES users (name) ON DELETE CASCADE,
    day TEXT NOT NULL,
    cpu_ms REAL NOT NULL,
    runs INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The classes that may read /data/NAME.
  CREATE TABLE class_data_sets (
    name TEXT NOT NULL,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (name, class_id)
  ) STRICT, WITHOUT ROWID;
`;
