import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { COURSE_FOLDER } from "../load-course.ts";
import { courseData } from "./course-data.ts";

for (const [name, text] of Object.entries(courseData)) {
  const path = join(COURSE_FOLDER, "labs", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
