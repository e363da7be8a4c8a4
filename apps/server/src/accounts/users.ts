import type { User } from "@howdah/protocol/accounts";
import type { Person } from "@howdah/protocol/classes";
import type { DataFolder } from "@howdah/storage";

/** The person who runs the server. Every data folder has one, and the command line acts as them. */
export function findOwner(folder: DataFolder): User {
  return folder.sql<User>("SELECT id, name FROM users WHERE is_owner").get()!;
}

/** Whatever its letter case. */
export function findPerson(folder: DataFolder, name: string): Person | undefined {
  return folder.sql<Person>("SELECT id, name, full_name AS fullName FROM users WHERE name = ?").get(name);
}

/** The name under which HDFS shows what belongs to nobody. */
export function isReserved(name: string): boolean {
  return name.toLowerCase() === "hdfs";
}

export function insertUser(folder: DataFolder, name: string, fullName = ""): User {
  return folder
    .sql<User>("INSERT INTO users (name, full_name) VALUES (?, ?) RETURNING id, name")
    .get(name, fullName)!;
}
