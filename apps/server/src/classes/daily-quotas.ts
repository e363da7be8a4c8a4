import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import { ApiError } from "../http/api-error.ts";

interface Used {
  readonly cpuMs: number;
  readonly runs: number;
}

interface Allowance {
  readonly cpuMinutes: number;
  readonly runs: number;
  readonly timeZone: string;
}

const NOTHING: Used = { cpuMs: 0, runs: 0 };

/** What each student may compute in a day, which ends at midnight in their class's time zone. Others have no limit. */
export class DailyQuotas {
  private readonly calendars = new Map<string, Intl.DateTimeFormat>();

  constructor(private readonly folder: DataFolder) {}

  usedToday(userName: string): Used {
    const allowance = this.allowanceOf(userName);
    return allowance ? this.used(userName, allowance) : NOTHING;
  }

  /** Throws if the day's runs are used up. What staff start during a visit is not counted. */
  countRun(user: User): void {
    const allowance = user.visitor ? undefined : this.allowanceOf(user.name);
    if (!allowance) return;
    const limit = allowance.runs;
    if (this.used(user.name, allowance).runs >= limit) {
      const message = `You have used your ${limit} runs for today. Your teacher can allow more.`;
      throw new ApiError(429, "run-quota", message, { limit });
    }
    this.add(user.name, allowance, { cpuMs: 0, runs: 1 });
  }

  /** Gives the minutes that a day allows, once they are used up. */
  spendCpu(userName: string, cpuMs: number): number | undefined {
    const allowance = this.allowanceOf(userName);
    if (!allowance) return undefined;
    if (cpuMs > 0) this.add(userName, allowance, { cpuMs, runs: 0 });
    const { cpuMinutes } = allowance;
    return this.used(userName, allowance).cpuMs >= cpuMinutes * 60_000 ? cpuMinutes : undefined;
  }

  private allowanceOf(userName: string): Allowance | undefined {
    return this.folder
      .sql<Allowance>(`
        SELECT quota.max_cpu_minutes_per_day AS cpuMinutes, quota.max_runs_per_day AS runs, time_zone AS timeZone
        FROM student_quotas quota JOIN classes ON id = newest_class_id WHERE user_name = ?`)
      .get(userName);
  }

  private used(userName: string, allowance: Allowance): Used {
    const query = "SELECT cpu_ms AS cpuMs, runs FROM daily_usage WHERE user_name = ? AND day = ?";
    return this.folder.sql<Used>(query).get(userName, this.today(allowance)) ?? NOTHING;
  }

  private add(userName: string, allowance: Allowance, more: Used): void {
    this.folder
      .sql(`
        INSERT INTO daily_usage VALUES (:userName, :day, :cpuMs, :runs) ON CONFLICT DO UPDATE
        SET cpu_ms = :cpuMs + iif(day = :day, cpu_ms, 0), runs = :runs + iif(day = :day, runs, 0), day = :day`)
      .run({ ...more, userName, day: this.today(allowance) });
  }

  private today({ timeZone }: Allowance): string {
    if (!this.calendars.has(timeZone))
      this.calendars.set(timeZone, new Intl.DateTimeFormat("en", { timeZone }));
    return this.calendars.get(timeZone)!.format(Date.now());
  }
}
