import { GroupTable } from "./group-table.ts";
import { RecordStore } from "./record-store.ts";
import { SortedRecords } from "./sorted-records.ts";

/** The large buffers of a map task. A worker reuses them, since fresh pages cost more than filling them. */
export class SortMemory {
  readonly store = new RecordStore();
  readonly table = new GroupTable(this.store);
  readonly sorted = new SortedRecords(this.store);
}
