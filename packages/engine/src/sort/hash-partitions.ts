import { partitionOfHash } from "@howdah/hadoop/tasks/partitioners";
import { hashBytes } from "@howdah/hadoop/writables/text";
import type { RecordLayout } from "../task/record-layout.ts";
import type { RecordStore } from "./record-store.ts";

/** Does HashPartitioner's work once for each group, not for each record. */
export function partitionByHash(
  store: RecordStore,
  { keyType, keyCodec }: RecordLayout,
  partitionCount: number,
): void {
  const { keys, keyStarts, partitions, groupCount } = store;
  const isText = keyType.shape.kind === "Text";
  const readKey = store.keyReader(keyCodec);
  for (let group = 0; group < groupCount; group++) {
    const hash = isText
      ? hashBytes(keys.view, keyStarts[group]!, keyStarts[group + 1]!)
      : keyType.hashCode(readKey(group));
    partitions[group] = partitionOfHash(hash, partitionCount);
  }
}
