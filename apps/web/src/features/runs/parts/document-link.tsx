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

export function HdfsLink({ path, children = path }: { path: string; children?: ReactNode }): ReactNode {
  return <DocumentLink url={hdfsRoute.url({ path })}>{children}</DocumentLink>;
}
