import { boardRules } from "@howdah/protocol/board";
import type { DataFolder } from "@howdah/storage";
import { Changes } from "../changes.ts";

const HAND_MS = boardRules.handHours * 3_600_000;

/** Raised hands. A student has one, which the staff of all their classes see. */
export class Hands {
  private readonly changes = new Changes();
  readonly watch = this.changes.watch;

  constructor(private readonly folder: DataFolder) {}

  raisedAtMs(userId: number): number | null {
    const query = "SELECT raised_at_ms FROM raised_hands WHERE user_id = ? AND raised_at_ms > ?";
    return this.folder.sql<number>(query).pluck().get(userId, oldestMs()) ?? null;
  }

  /** Among the student's classmates, counting from 1. */
  placeOf(userId: number): number | null {
    if (this.raisedAtMs(userId) === null) return null;
    return this.folder
      .sql<number>(`
        SELECT count(*) FROM raised_hands hand
        WHERE raised_at_ms > :oldestMs AND serial <= (SELECT serial FROM raised_hands WHERE user_id = :userId)
          AND EXISTS (SELECT 1 FROM members own JOIN members other USING (class_id)
                      WHERE own.user_id = :userId AND other.user_id = hand.user_id)`)
      .pluck()
      .get({ userId, oldestMs: oldestMs() })!;
  }

  async set(userId: number, isRaised: boolean): Promise<void> {
    const { sql } = this.folder;
    await this.folder.commit(() => {
      sql("DELETE FROM raised_hands WHERE raised_at_ms <= ?").run(oldestMs());
      if (isRaised) sql("INSERT OR IGNORE INTO raised_hands VALUES (NULL, ?, ?)").run(userId, Date.now());
      else sql("DELETE FROM raised_hands WHERE user_id = ?").run(userId);
    });
    this.changes.tell();
  }
}

function oldestMs(): number {
  return Date.now() - HAND_MS;
}
