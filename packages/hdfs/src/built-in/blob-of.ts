import type { BlobId, DataFolder } from "@howdah/storage";
import { Entries } from "./entries.ts";
import { Sharing } from "./sharing.ts";
import { UserView } from "./user-view.ts";

/** Names the contents of `user`'s files, which renames and copies keep. Undefined unless a file has any. */
export function blobFinder(folder: DataFolder, user: string): (path: string) => BlobId | undefined {
  const locate = new UserView(new Entries(folder), user, new Sharing(folder, user)).locator();
  return (path) => locate(path).entry?.blobId ?? undefined;
}
