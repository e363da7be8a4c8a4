import type { Process, Sandbox, Traceback } from "./process.ts";

/** An error whose stack leads to the student's own lines. Frames in the language's library are left out. */
export function errorOf({ name, message, frames }: Traceback, { files }: Process, sandbox: Sandbox): Error {
  return sandbox.setStack(
    Object.assign(new Error(message), { name }),
    frames.flatMap(({ path, line, functionName }) => {
      const firstLine = files.get(path)?.firstLine;
      return firstLine === undefined ? [] : [{ line: firstLine + line - 1, functionName }];
    }),
  );
}
