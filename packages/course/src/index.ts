export { type FileTemplate, fillFileTemplate } from "./file-template.ts";
export { COURSE_FOLDER, type Course, loadCourse } from "./load-course.ts";
export { type Localized, type ProjectTemplate, STARTER_ID } from "./project-template.ts";
