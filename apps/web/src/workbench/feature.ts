import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Lookup } from "../i18n/define-strings.ts";
import type { Route } from "./route.ts";

/** All that the workbench sees of a feature. Any component may be `lazy`. */
export interface Feature {
  /** Stacked on the left. */
  sidePanels?: Panel[];
  /** Tabs below the documents. One is mounted when first shown, and stays so. */
  bottomPanels?: Panel[];
  /** The first kind whose route matches a URL shows it. */
  documents?: DocumentKind[];
  toolbar?: { place: "start" | "center"; component: ComponentType }[];
  status?: { place: "start" | "end"; component: ComponentType }[];
  /** Below the title bar, across the page. */
  banners?: ComponentType[];
  commands?: Command[];
  /** Explanations of the server's errors, by code, with their details as placeholders. */
  errors?: Lookup;
  /** Called once, after sign-in and before the first render. */
  start?(): void;
}

export interface Panel {
  id: string;
  title: string;
  icon: LucideIcon;
  component: ComponentType;
  /** Follows the title: a count, for instance. */
  badge?: ComponentType;
  /** Ids of commands, shown as icon buttons beside the title. */
  actions?: string[];
}

export interface DocumentProps<Name extends string = string> {
  params: Record<Name, string>;
  /** Where to go in the document. A new object each time that the document is opened. */
  query: Record<string, string>;
  /** The last query that was not empty, or what `setPlace` was given since. Unlike `query`, it outlasts a reload. */
  place: Record<string, string>;
  setPlace(place: Record<string, string>): void;
  /** Whether the opener wants the keyboard to move here. */
  takesFocus: boolean;
  /** Documents behind another tab stay mounted. */
  isVisible: boolean;
}

export interface DocumentKind<Name extends string = string> {
  route: Route<Name>;
  icon: LucideIcon;
  title(params: Record<Name, string>): string;
  component: ComponentType<DocumentProps<Name>>;
  /** Follows the title: a mark for unsaved work, for instance. */
  badge?: ComponentType<{ params: Record<Name, string> }>;
  /** Where it opens unless it is open already. */
  group: GroupId;
  /** Between the code and a guide it would be too narrow, so it then opens over the code. */
  needsRoom?: boolean;
  /** It has nothing to do with code. While it is in front, it covers all but the sidebar. */
  standsAlone?: boolean;
}

/** Code is "main", and what is read beside code is "side". A "guide" has a column that results do not cover. */
export type GroupId = "main" | "side" | "guide";

/** Checks the component and the title against the route's parameters. */
export function documentKind<Name extends string>(kind: DocumentKind<Name>): DocumentKind {
  return kind as unknown as DocumentKind;
}

/** A part of the page with a selection and a context menu; see `CommandScope`. */
export type Scope = "project" | "hdfs" | "jobs" | "tab";
export type MenuId = Scope | "file" | "edit" | "view" | "run" | "help" | "account" | "classes";

/** Something selected. `id` is a path, a job's id or a tab's URL. */
export interface Item {
  id: string;
  isFolder?: boolean;
}

/** One declaration feeds the palette, the menus, the shortcuts and the panels' buttons. */
export interface Command {
  id: string;
  title: string;
  /** Precedes the title in the palette. */
  category?: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+F" or "F2". Mod is Ctrl, or ⌘ on a Mac. */
  shortcut?: string;
  /** The shortcut is only shown: a widget listens for it. */
  hasOwnKeyHandler?: boolean;
  /** The command acts on this scope's selection, is in its context menu, and has its shortcut only there. */
  scope?: Scope;
  /** Further menus. From a scope's menu it gets that selection; from elsewhere, no items. */
  menus?: MenuId[];
  /** A menu lists its commands by group, with a line between groups. */
  group?: string;
  when?(items: Item[]): boolean;
  /** For what is not this user's to do. `when` only greys a command out. */
  isHidden?(): boolean;
  isChecked?(): boolean;
  /** What it throws is shown to the user. */
  run(items: Item[]): unknown;
}
