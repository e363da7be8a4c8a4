import { sizeOf } from "@howdah/labs/format/file-set";
import { type Lab, loadLab, parseLab } from "@howdah/labs/format/lab";
import { type AnswerKey, makeAnswerKey } from "@howdah/labs/marking/answer-key";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import type { DataFolder } from "@howdah/storage";
import { LRUCache } from "lru-cache";
import { refusals } from "./errors.ts";
import type { LabRow, LabStore } from "./lab-store.ts";
import { readSnapshot } from "./snapshots.ts";

/** For the labs' files, and again for their answer keys. */
const CACHE = { max: 200, maxSize: 128 * 2 ** 20, ignoreFetchAbort: true } as const;

export interface OpenLab {
  readonly row: LabRow;
  readonly lab: Lab;
}

const nameOf = ({ id, version }: LabRow): string => `${id}/${version}`;

/** Labs as they are read from the course or the data folder, and what their solutions give. */
export class LabShelf {
  private course: Promise<OpenLab[]> | undefined;
  private readonly labs: LRUCache<string, Lab, LabRow>;
  private readonly keys: LRUCache<string, AnswerKey, Lab>;

  /** `courseFolders` gives each of the course's labs by name. `host` runs solutions, on nobody's turn. */
  constructor(
    folder: DataFolder,
    private readonly store: LabStore,
    private readonly courseFolders: ReadonlyMap<string, string>,
    host: MarkingHost,
  ) {
    this.labs = new LRUCache({
      ...CACHE,
      sizeCalculation: (lab) => sizeOf(lab.files),
      fetchMethod: async (_name, _stale, { context }) =>
        parseLab(await readSnapshot(folder, store.snapshotOf(context.id))),
    });
    this.keys = new LRUCache({
      ...CACHE,
      sizeCalculation: (key) => key.reduce((sum, { files }) => sum + sizeOf(files), 1),
      fetchMethod: (_name, _stale, { context }) => makeAnswerKey(context, host),
    });
  }

  /** In the course's order. They are read when someone first asks. */
  ofCourse(): Promise<OpenLab[]> {
    this.course ??= Promise.all(
      [...this.courseFolders].map(async ([name, path]) => ({
        row: this.store.ofCourse(name),
        lab: await loadLab(path),
      })),
    ).then((labs) => labs.sort((left, right) => left.lab.order - right.lab.order));
    return this.course;
  }

  /** `row` must have been read in this turn of the event loop, so that its version is that of the files. */
  async open(row: LabRow): Promise<OpenLab> {
    if (row.classId !== null) return { row, lab: await this.labs.forceFetch(nameOf(row), { context: row }) };
    const found = (await this.ofCourse()).find((each) => each.row.id === row.id);
    if (!found) throw refusals.notFound();
    return found;
  }

  keyOf({ row, lab }: OpenLab): Promise<AnswerKey> {
    return this.keys.forceFetch(nameOf(row), { context: lab });
  }

  keep({ row }: OpenLab, key: AnswerKey): void {
    this.keys.set(nameOf(row), key);
  }
}
