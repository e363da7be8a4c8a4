import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";

/** The person who runs the server. Every data folder has one, and the command line acts as them. */
export function findOwner(folder: DataFolder): User {
  return folder.sql<User>("SELECT id, name FROM users WHERE is_owner").get()!;
}
