import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COURSE_FOLDER, loadCourse } from "../load-course.ts";
import { courseData } from "./course-data.ts";

const read = (...path: string[]) => readFileSync(join(COURSE_FOLDER, "labs", ...path), "utf8");

test.each(Object.keys(courseData))("%s is what its generator makes", (path) => {
  expect(read(path)).toBe(courseData[path]);
});

test.each([...loadCourse().labFolders.keys()].filter(hasGeneratedData))(
  "%s says that its data is made up",
  (lab) => {
    expect(read(lab, "handout.en.md")).toMatch(/made[\s-]up/i);
    expect(read(lab, "handout.zh-TW.md")).toContain("虛構");
  },
);

function hasGeneratedData(lab: string) {
  return Object.keys(courseData).some((path) => path.startsWith(`${lab}/`));
}
