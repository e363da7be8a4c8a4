import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import type { DataFolder } from "@howdah/storage";
import { Changes } from "../changes.ts";
import { LabShelf } from "./lab-shelf.ts";
import { type LabRow, LabStore } from "./lab-store.ts";
import { ProgressStore } from "./progress-store.ts";
import { SubmissionStore } from "./submission-store.ts";

export interface LabChange {
  readonly labId: number;
  /** Null for a lab of the course. */
  readonly classId: number | null;
  /** Missing if the change is to the lab itself, and so concerns everyone. */
  readonly userId?: number | undefined;
}

/** What is known of labs, and word of each change. The callers check who is asking. */
export class LabService {
  readonly store: LabStore;
  readonly shelf: LabShelf;
  readonly progress: ProgressStore;
  readonly submissions: SubmissionStore;
  private readonly changes = new Changes<LabChange>();
  readonly watch = this.changes.watch;

  constructor(
    private readonly folder: DataFolder,
    courseFolders: ReadonlyMap<string, string>,
    host: MarkingHost,
  ) {
    this.store = new LabStore(folder);
    this.shelf = new LabShelf(folder, this.store, courseFolders, host);
    this.progress = new ProgressStore(folder);
    this.submissions = new SubmissionStore(folder);
  }

  /** One durable transaction, of which watchers then hear. */
  async edit(
    lab: Pick<LabRow, "id" | "classId">,
    userId: number | undefined,
    work: () => void,
  ): Promise<void> {
    await this.folder.commit(work);
    this.tell(lab, userId);
  }

  tell({ id, classId }: Pick<LabRow, "id" | "classId">, userId?: number): void {
    this.changes.tell({ labId: id, classId, userId });
  }
}
