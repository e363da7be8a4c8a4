import { BUILT_IN_LOCATION, locatedPath } from "@howdah/protocol/location-paths";
import { createContext, type MouseEvent, type ReactNode, use } from "react";
import { pageUrl } from "../../../api/visit.ts";
import { openDocument } from "../../../workbench/documents.ts";
import { hdfsRoute } from "../../../workbench/routes.ts";

/** A real link, so that it can also be copied or opened in another browser tab. */
export function DocumentLink({ url, children }: { url: string; children: ReactNode }): ReactNode {
  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openDocument(url);
  }
  return (
    <a href={pageUrl(url)} onClick={open}>
      {children}
    </a>
  );
}

/** The location on which the plain paths below it lie. Unset, the built-in one. */
export const FilesLocation = createContext<string | undefined>(undefined);

interface HdfsLinkProps {
  path: string;
  /** Opens the file at the line that holds this byte. */
  offset?: number;
  children?: ReactNode;
}

export function HdfsLink({ path, offset, children = path }: HdfsLinkProps): ReactNode {
  const located = locatedPath(use(FilesLocation) ?? BUILT_IN_LOCATION, path);
  return (
    <DocumentLink url={hdfsRoute.url({ path: located }, offset ? { offset } : {})}>{children}</DocumentLink>
  );
}
