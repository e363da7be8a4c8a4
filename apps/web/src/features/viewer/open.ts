import { queryClient } from "../../api/client.ts";
import { openDocument } from "../../workbench/documents.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { drawnKind } from "./drawn/kinds.ts";
import { firstPlace, pageQuery } from "./page-query.ts";

interface OpenOptions {
  focus?: boolean;
  pickEncoding?: boolean;
  /** Starts at the line that holds this byte. */
  offset?: number;
}

/**
 * Shows a file or a job's output as it is now. The page is asked for first, to arrive while the tab is
 * laid out. Resolves when it has arrived or failed.
 */
export function openInViewer(path: string, { focus, pickEncoding, offset }: OpenOptions = {}): Promise<void> {
  const query: Record<string, string> = {
    ...(pickEncoding && { encoding: "pick" }),
    ...(offset && { offset: String(offset) }),
  };
  const firstPage = pageQuery({ path, ...firstPlace(query) });
  void queryClient.resetQueries({ queryKey: firstPage.queryKey });
  const arrival = queryClient.prefetchQuery(firstPage);
  openDocument(hdfsRoute.url({ path }, query), { focus, needsRoom: drawnKind(path) !== undefined });
  return arrival;
}
