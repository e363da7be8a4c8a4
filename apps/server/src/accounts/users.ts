import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";

/** The person who runs the server. Every data folder has one, and the command line acts as them. */
export function findOwner(folder: DataFolder): User {
  return folder.sql<User>("SELECT id, name FROM users WHERE is_owner").get()!;
}

export function insertUser(folder: DataFolder, name: string, fullName = ""): User {
  return folder
    .sql<User>("INSERT INTO users (name, full_name) VALUES (?, ?) RETURNING id, name")
    .get(name, fullName)!;
}
