import type { ILink, ILinkProvider, Terminal } from "@xterm/xterm";
import { openDocument } from "../../workbench/documents.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { useProjectFiles } from "../editor/project-files.ts";
import { pathIn } from "../hdfs/paths.ts";

/** A frame of Python's traceback, or of a stack that Howdah has printed. */
const FRAME = /File "([^"]+)", line (\d+)|^\s+at (?:.* \()?([^()]+?):(\d+)/;

/** A script's path starts at the folder where it was run, and a stack's at the project. */
function findFile(printed: string, directory: string): string | undefined {
  const { files } = useProjectFiles.getState();
  return [pathIn(directory, printed).slice(1), printed].find((path) => files?.entries.has(path));
}

/** Makes each row of a traceback lead to its line in the editor. */
export function sourceLinks(terminal: Terminal, projectId: number, directory: () => string): ILinkProvider {
  function linkIn(y: number): ILink | undefined {
    const text = terminal.buffer.active.getLine(y - 1)?.translateToString(true) ?? "";
    const [printed, line] = FRAME.exec(text)?.slice(1).filter(Boolean) ?? [];
    const path = printed && findFile(printed, directory());
    if (!path) return undefined;
    // A wide character takes two cells.
    const cells = text.length + (text.match(/[\u1100-\ud7ff\uf900-\uffef]/g)?.length ?? 0);
    return {
      text,
      range: { start: { x: text.search(/\S/) + 1, y }, end: { x: cells, y } },
      activate: () => openDocument(sourceRoute.url({ projectId, path }, { line: Number(line), column: 1 })),
    };
  }
  return { provideLinks: (y, give) => give([linkIn(y) ?? []].flat()) };
}
