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
`;
