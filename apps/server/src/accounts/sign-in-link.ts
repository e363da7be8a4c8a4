import { signInPagePath } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import { Tokens } from "./tokens.ts";
import { findOwner } from "./users.ts";

export async function makeOwnerLink(folder: DataFolder, serverUrl: string): Promise<string> {
  return `${serverUrl}${signInPagePath}#${await new Tokens(folder, "link").issue(findOwner(folder))}`;
}

/** Kept so that `howdah login-link`, in another process, can link to the right port. */
export function rememberServerUrl(folder: DataFolder, url: string, sharedUrls: readonly string[]): void {
  folder.sql("INSERT OR REPLACE INTO server_address VALUES (1, ?, ?)").run(url, JSON.stringify(sharedUrls));
}

export function lastSharedUrls(folder: DataFolder): string[] {
  return JSON.parse(folder.sql<string>("SELECT shared_urls FROM server_address").pluck().get() ?? "[]");
}

export function lastServerUrl(folder: DataFolder): string | undefined {
  return folder.sql<{ url: string }>("SELECT url FROM server_address").get()?.url;
}
