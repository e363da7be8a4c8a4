import type { FileSet } from "@howdah/labs/format/file-set";
import { type Marked, markProject } from "@howdah/labs/marking/mark-project";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import type { User } from "@howdah/protocol/accounts";
import type { LabState, Submission } from "@howdah/protocol/labs";
import type { FeatureContext } from "../feature.ts";
import { LatestWork } from "../latest-work.ts";
import { UserTurns } from "../user-turns.ts";
import type { LabService } from "./lab-service.ts";
import type { LabRow } from "./lab-store.ts";
import { MarkingQueue } from "./marking-queue.ts";

interface Check {
  readonly labId: number;
  activity: LabState["activity"];
}

/** Marks checks and submissions, in the background. A user has one of each kind under way at most. */
export class Marker {
  private readonly queue: MarkingQueue;
  private readonly replaced = new Error("Another check has taken this one's place.");
  private readonly checks = new LatestWork(() => this.replaced);
  private readonly lastChecks = new Map<User["id"], Check>();
  private readonly submissionTurns = new UserTurns();

  /** The host's `signal` aborts when the server stops. */
  constructor(
    private readonly context: Pick<FeatureContext, "folder" | "log">,
    private readonly labs: LabService,
    private readonly host: MarkingHost & { readonly signal: AbortSignal },
  ) {
    // A marking often waits for the host, so there is more than one for each core.
    this.queue = new MarkingQueue(2 * host.pool.cores);
  }

  activityOf(user: User, labId: number): LabState["activity"] {
    const check = this.lastChecks.get(user.id);
    return check?.labId === labId ? check.activity : "idle";
  }

  check(user: User, row: LabRow, atMs: number, files: FileSet): void {
    const { labs } = this;
    const check: Check = { labId: row.id, activity: "checking" };
    this.lastChecks.set(user.id, check);
    labs.tell(row, user.id);
    const work = async (signal: AbortSignal): Promise<void> => {
      const { marking } = await this.mark(user, row.id, async () => files, signal);
      await this.context.folder.commit(() => labs.progress.record(row.id, user.id, atMs, marking));
      check.activity = "idle";
    };
    void this.checks
      .run(user, this.host.signal, work)
      .catch((error) => {
        check.activity = "check-failed";
        if (error !== this.replaced) this.report(error);
      })
      .then(() => labs.tell(row, user.id));
  }

  /** Gives the receipt as soon as the files are on the disk. */
  async submit(user: User, row: LabRow, atMs: number, files: FileSet): Promise<Submission> {
    const submission = await this.labs.submissions.add(row.id, user.id, atMs, files);
    void this.remark(submission.id);
    return submission;
  }

  /**
   * Marks a submission on the lab as it is when the result is stored. Any number may be
   * asked for at once. It never rejects: one that the host fails on becomes `unmarkable`.
   */
  async remark(submissionId: number): Promise<void> {
    const { store, submissions } = this.labs;
    try {
      const submission = submissions.get(submissionId);
      const { labId, userId } = submission;
      const row = store.get(labId);
      const user = this.context.folder.sql<User>("SELECT id, name FROM users WHERE id = ?").get(userId)!;
      // The next start takes up whatever is left in this state.
      submissions.setState(submissionId, "marking");
      this.labs.tell(row, userId);
      await this.submissionTurns.run(userId, async () => {
        try {
          await this.markAndStore(user, row, submission);
        } catch (error) {
          if (this.host.signal.aborted) return;
          this.report(error);
          await this.labs.edit(row, userId, () => submissions.setState(submissionId, "unmarkable"));
        }
      });
    } catch (error) {
      this.report(error);
    }
  }

  /** Takes up what an earlier server left unmarked. */
  resume(): void {
    for (const id of this.labs.submissions.unmarkedIds()) void this.remark(id);
  }

  async idle(): Promise<void> {
    await Promise.all([this.checks.idle(), this.submissionTurns.idle()]);
  }

  /** Starts again if the lab is corrected meanwhile, since a regrade passes over what is being marked. */
  private async markAndStore(user: User, row: LabRow, { id, submittedAtMs }: Submission): Promise<void> {
    const { store, submissions, progress } = this.labs;
    for (let isStored = false; !isStored; ) {
      const marked = await this.mark(user, row.id, () => submissions.files(id), this.host.signal);
      await this.labs.edit(row, user.id, () => {
        if (store.get(row.id).version !== marked.version) return;
        submissions.setResult(id, marked.version, marked);
        progress.record(row.id, user.id, submittedAtMs, marked.marking);
        isStored = true;
      });
    }
  }

  private mark(
    user: User,
    labId: number,
    readFiles: () => Promise<FileSet>,
    signal: AbortSignal,
  ): Promise<Marked & { version: number }> {
    const { store, shelf } = this.labs;
    return this.queue.run(async () => {
      signal.throwIfAborted();
      const open = await shelf.open(store.get(labId));
      const key = await shelf.keyOf(open);
      const marked = await markProject(open.lab, key, await readFiles(), {
        ...this.host,
        // Not the student's own name, whose daily quota must never cost them marks.
        user: `marking/${user.name}`,
        signal,
      });
      return { ...marked, version: open.row.version };
    });
  }

  private report(error: unknown): void {
    if (!this.host.signal.aborted) this.context.log.error(error, "Marking failed");
  }
}
