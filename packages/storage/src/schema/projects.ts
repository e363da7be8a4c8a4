export const projectsSchema = ``;
