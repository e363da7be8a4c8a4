import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COURSE_FOLDER, fillFileTemplate, loadCourse, STARTER_ID } from "./index.ts";

const course = loadCourse();

test("the starter comes first, with the course's two lines of input", () => {
  const [starter] = course.projects;
  expect(starter?.id).toBe(STARTER_ID);
  expect(starter?.hdfsFiles.map(({ path }) => path)).toEqual(["input/input1", "input/input2"]);
});

test.each(course.projects)(
  "$id is described in both languages and opens on a file that it has",
  (project) => {
    for (const text of [project.title, project.description]) {
      expect(text).toEqual({ en: expect.stringMatching(/\S/), "zh-TW": expect.stringMatching(/\S/) });
    }
    expect(project.files.map(({ path }) => path)).toContain(project.mainFile);
  },
);

test.each(course.fileTemplates)("the $id template takes the student's name", (template) => {
  const text = fillFileTemplate(template, "Price$$");
  expect(text).toContain("Price$$");
  expect(text).not.toContain(template.placeholder);
});

test("a copy of the folder, as a bundle ships it, loads the same", () => {
  const copy = mkdtempSync(join(tmpdir(), "howdah-course-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(COURSE_FOLDER, copy, { recursive: true });
  expect(loadCourse(copy)).toEqual({
    ...course,
    labFolders: new Map([...course.labFolders.keys()].map((name) => [name, join(copy, "labs", name)])),
    exampleLabFolder: join(copy, "example-lab"),
  });
});
