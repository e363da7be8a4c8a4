import type { DataFolder } from "@howdah/storage";
import { DEFAULT_QUOTA, type QuotaLimits } from "./usage.ts";

/** What a user's classes give them: more to read, and for a student a quota. */
export class Sharing {
  constructor(
    private readonly folder: DataFolder,
    private readonly user: string,
  ) {}

  mayReadHomeOf(student: string): boolean {
    const query = `
      SELECT 1 FROM supervision JOIN users staff ON staff.id = staff_id JOIN users student ON student.id = student_id
      WHERE staff.name = ? AND student.name = ?`;
    return this.folder.sql(query).get(this.user, student) !== undefined;
  }

  mayReadDataSet(name: string): boolean {
    const query = `
      SELECT 1 FROM class_data_sets data_set JOIN members USING (class_id) JOIN users ON id = user_id
      WHERE users.name = ? AND data_set.name = ?`;
    return this.folder.sql(query).get(this.user, name) !== undefined;
  }

  quota(): QuotaLimits {
    const query =
      "SELECT max_bytes AS maxBytes, max_entries AS maxEntries FROM student_quotas WHERE user_name = ?";
    return this.folder.sql<QuotaLimits>(query).get(this.user) ?? DEFAULT_QUOTA;
  }
}
