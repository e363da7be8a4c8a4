import { listEntries, projectEntriesTopic, saveFile } from "@howdah/protocol/projects";
import { call } from "../../../api/client.ts";
import { errorMessage, hasCode, RequestError, visitReadOnly } from "../../../api/errors.ts";
import { subscribe } from "../../../api/socket.ts";
import { isVisit } from "../../../api/visit.ts";
import { t } from "../strings.ts";
import { adoptDrafts, storeDrafts } from "./draft-storage.ts";
import {
  type Draft,
  type EntryChanges,
  type Files,
  isInConflict,
  noFiles,
  withChanges,
  withDraft,
  withSaved,
} from "./files.ts";

const SAVE_DELAY_MS = 400;
const RETRY_DELAY_MS = 2000;
const SAVE_TIMEOUT_MS = 20_000;

/** Whether the server may have saved the text after all, or may on another try. */
function isPassing(error: unknown): boolean {
  return (
    !(error instanceof RequestError) || error.status === 0 || error.status === 429 || error.status >= 500
  );
}

/** Keeps this page's copy of one project and the server's in step, both ways. */
export class ProjectSync {
  /** Undefined until the server has answered. */
  files: Files | undefined;

  readonly close: () => void;
  private timer: number | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly projectId: number,
    private readonly onChange: (files: Files) => void,
  ) {
    this.close = subscribe(projectEntriesTopic, {
      params: () => ({ projectId }),
      onEvent: (changes) => this.receive(changes),
      onError: (error) => hasCode(error, "project-not-found") && this.update(() => noFiles),
    }).close;
  }

  /** Changes the drafts, and saves them shortly. */
  edit(change: (files: Files) => Files): void {
    if (!this.files) throw new Error(t("notLoaded"));
    if (isVisit()) throw visitReadOnly();
    this.update(change);
    this.saveIn(SAVE_DELAY_MS);
  }

  /** Tries every draft once. Those that remain afterwards have a conflict or an error, or are newer. */
  async saveNow(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.lastSave = this.lastSave.then(() =>
      Promise.all([...(this.files?.drafts.keys() ?? [])].map((path) => this.save(path))),
    );
    await this.lastSave;
  }

  storeDrafts(): boolean {
    return !this.files || storeDrafts(this.projectId, this.files.drafts);
  }

  private update(change: (files: Files) => Files): void {
    this.files = change(this.files ?? noFiles);
    this.storeDrafts();
    this.onChange(this.files);
  }

  private receive(changes: EntryChanges): void {
    const drafts = this.files?.drafts ?? (isVisit() ? noFiles.drafts : adoptDrafts(this.projectId));
    this.update((files) => withChanges({ ...files, drafts }, changes));
    if (drafts.size > 0) this.saveIn(changes.reset ? 0 : SAVE_DELAY_MS);
  }

  // Further typing does not put the save off, so that someone who never pauses is saved too.
  private saveIn(delayMs: number): void {
    this.timer ??= setTimeout(() => this.saveNow(), delayMs);
  }

  private amend(path: string, change: Partial<Draft>): void {
    const draft = this.files!.drafts.get(path);
    if (draft) this.update((files) => withDraft(files, path, { ...draft, ...change }));
  }

  private async save(path: string): Promise<void> {
    if (isInConflict(this.files!, path)) return;
    const { text: newest, sentText, baseRevision, settlesConflict } = this.files!.drafts.get(path)!;
    const params = { projectId: this.projectId };
    // Settle a save that got no answer first: the server may have it, and newer text must build on that.
    const text = sentText ?? newest;
    this.amend(path, { sentText: text });
    try {
      const signal = AbortSignal.timeout(SAVE_TIMEOUT_MS);
      const saved = await call(saveFile, {
        params,
        body: { path, text, baseRevision, settlesConflict },
        signal,
      });
      this.update((files) => withSaved(files, { ...saved, text }, baseRevision));
    } catch (error) {
      this.amend(path, { error: errorMessage(error), sentText: isPassing(error) ? text : undefined });
      if (isPassing(error)) this.saveIn(RETRY_DELAY_MS);
      if (!hasCode(error, "save-conflict")) return;
      const changed = await call(listEntries, { params }).catch(() => undefined);
      if (changed) this.update((files) => withChanges(files, { reset: true, changed, removed: [] }));
      return;
    }
    if (text !== newest && this.files!.drafts.has(path)) await this.save(path);
  }
}
