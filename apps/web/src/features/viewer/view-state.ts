import type { Encoding, TextPage } from "@howdah/protocol/viewer";
import { type DrawnKind, drawnKind } from "./drawn/kinds.ts";
import { firstPlace, type Place } from "./page-query.ts";

export type Mode = "text" | "table" | "chart" | DrawnKind;

export interface ViewState {
  mode: Mode;
  showsBlocks: boolean;
  /** Unless the user has chosen, a job's output shows as one text and any other folder as a listing. */
  folderAs: "listing" | "merged" | undefined;
  encoding: Encoding;
  picksEncoding: boolean;
  place: Place;
  sought: string;
  /** Whether the list of matches covers the page. */
  showsMatches: boolean;
}

export interface ViewProps {
  path: string;
  view: ViewState;
  change(changes: Partial<ViewState>): void;
}

export interface PageProps extends ViewProps {
  page: TextPage;
}

export function isDrawn(mode: Mode | undefined): mode is DrawnKind {
  return mode === "graph" || mode === "report";
}

/** The state in which a document opens. A result that opens again keeps the way in which it was being viewed. */
export function openingView(path: string, query: Record<string, string>, earlier?: ViewState): ViewState {
  const picksEncoding = query.encoding === "pick";
  const drawn = query.offset ? undefined : drawnKind(path);
  return {
    mode: picksEncoding ? "text" : (drawn ?? (isDrawn(earlier?.mode) ? undefined : earlier?.mode) ?? "text"),
    showsBlocks: earlier?.showsBlocks ?? false,
    folderAs: undefined,
    encoding: "utf-8",
    picksEncoding,
    place: firstPlace(query),
    sought: "",
    showsMatches: false,
  };
}
