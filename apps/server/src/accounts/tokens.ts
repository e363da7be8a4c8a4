import { createHash, randomBytes } from "node:crypto";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";

const hourMs = 60 * 60 * 1000;

/** A short session is for a computer that others use too. */
export const lifetimesMs = {
  link: 24 * hourMs,
  session: 30 * 24 * hourMs,
  shortSession: 12 * hourMs,
} as const;

/** Secrets that stand for a user: a one-time link's, or a session cookie's. */
export class Tokens {
  constructor(
    private readonly folder: DataFolder,
    private readonly kind: "link" | "session",
  ) {}

  /** `first` runs in the same transaction, and may refuse. */
  async issue(user: User, lifetimeMs = lifetimesMs[this.kind], first?: () => void): Promise<string> {
    const token = randomBytes(32).toString("base64url");
    const { sql } = this.folder;
    await this.folder.commit(() => {
      first?.();
      sql("DELETE FROM tokens WHERE expires_at_ms <= ?").run(Date.now());
      sql("INSERT INTO tokens VALUES (?, ?, ?, ?)").run(
        hash(token),
        this.kind,
        user.id,
        Date.now() + lifetimeMs,
      );
    });
    return token;
  }

  userOf(token: string): User | undefined {
    return this.folder
      .sql<User>(
        "SELECT id, name FROM tokens JOIN users ON id = user_id WHERE hash = ? AND kind = ? AND expires_at_ms > ?",
      )
      .get(hash(token), this.kind, Date.now());
  }

  /** Ends the token. Of several callers at once, only one is told whose it was. */
  async spend(token: string): Promise<User | undefined> {
    // Checked first so that guessing costs the server no write.
    if (!this.userOf(token)) return undefined;
    return this.folder.commit(() => {
      const user = this.userOf(token);
      this.folder.sql("DELETE FROM tokens WHERE hash = ?").run(hash(token));
      return user;
    });
  }

  /** Call it in a transaction. */
  keepOnly(user: User, token: string): void {
    this.folder
      .sql("DELETE FROM tokens WHERE user_id = ? AND kind = ? AND hash <> ?")
      .run(user.id, this.kind, hash(token));
  }

  hasAny(user: User): boolean {
    const query = "SELECT 1 FROM tokens WHERE user_id = ? AND kind = ? AND expires_at_ms > ?";
    return this.folder.sql(query).get(user.id, this.kind, Date.now()) !== undefined;
  }
}

function hash(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
