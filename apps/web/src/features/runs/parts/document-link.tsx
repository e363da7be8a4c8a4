import type { MouseEvent, ReactNode } from "react";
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
    <a href={url} onClick={open}>
      {children}
    </a>
  );
}

interface HdfsLinkProps {
  path: string;
  /** Opens the file at the line that holds this byte. */
  offset?: number;
  children?: ReactNode;
}

export function HdfsLink({ path, offset, children = path }: HdfsLinkProps): ReactNode {
  return <DocumentLink url={hdfsRoute.url({ path }, offset ? { offset } : {})}>{children}</DocumentLink>;
}
