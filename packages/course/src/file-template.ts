export const FILE_TEMPLATE_NAMES = { mapper: "MyMapper", reducer: "MyReducer", driver: "MyDriver" } as const;

export interface FileTemplate {
  id: keyof typeof FILE_TEMPLATE_NAMES;
  /** The name that stands in the text until the student chooses one. */
  placeholder: string;
  text: string;
}

/** The text of a new file called `name`.ts. The name must be a JavaScript identifier. */
export function fillFileTemplate({ text, placeholder }: FileTemplate, name: string): string {
  return text.replaceAll(placeholder, () => name);
}
