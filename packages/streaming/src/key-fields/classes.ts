import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { partitionOfHash } from "@howdah/hadoop/tasks/partitioners";
import { StreamProperty } from "../settings.ts";
import { compareBytes, compareNumerals } from "./compare-numerals.ts";
import { byteText, type KeyField, parseKeyFields, partOf } from "./key-fields.ts";

function separatorOf(conf: Configuration): string {
  return byteText(conf.get(StreamProperty.keyFieldSeparator, "\t"));
}

export class KeyFieldBasedComparator {
  private specs: KeyField[] = [];
  private separator = "";

  setConf(conf: Configuration): void {
    this.specs = parseKeyFields(conf.get(StreamProperty.comparatorOptions, ""));
    this.separator = separatorOf(conf);
  }

  compare(left: string, right: string): number {
    const { specs, separator } = this;
    const leftBytes = byteText(left);
    const rightBytes = byteText(right);
    if (specs.length === 0) return compareBytes(leftBytes, rightBytes);
    for (const spec of specs) {
      const a = partOf(leftBytes, separator, spec);
      const b = partOf(rightBytes, separator, spec);
      const order =
        a === undefined || b === undefined
          ? Number(b === undefined) - Number(a === undefined)
          : (spec.isNumeric ? compareNumerals : compareBytes)(a, b);
      if (order !== 0) return spec.isReversed ? -order : order;
    }
    return 0;
  }
}

/** The older API groups keys by Text's own equality, whatever comparator has sorted them. */
export class EqualKeys {
  compare(left: string, right: string): number {
    return compareBytes(left, right);
  }
}

export class KeyFieldBasedPartitioner {
  private specs: KeyField[] = [];
  private separator = "";

  setConf(conf: Configuration): void {
    const fieldCount =
      conf.get(StreamProperty.partitionerFieldCount) && conf.getInt(StreamProperty.partitionerFieldCount, 0);
    const byCount = fieldCount && fieldCount > 0 ? `-k1,${fieldCount}` : "";
    this.specs = parseKeyFields(
      fieldCount === undefined ? conf.get(StreamProperty.partitionerOptions, "") : byCount,
    );
    this.separator = separatorOf(conf);
  }

  /** The hash starts at 0, where Text's starts at 1, so even a whole key may go elsewhere than by default. */
  getPartition(key: string, _value: unknown, partitions: number): number {
    const { specs, separator } = this;
    let hash = 0;
    if (specs.length === 0) {
      // Java's String.hashCode.
      for (let index = 0; index < key.length; index++)
        hash = (Math.imul(31, hash) + key.charCodeAt(index)) | 0;
    }
    const bytes = byteText(key);
    for (const spec of specs) {
      const part = partOf(bytes, separator, spec) ?? "";
      for (let index = 0; index < part.length; index++)
        hash = (Math.imul(31, hash) + ((part.charCodeAt(index) << 24) >> 24)) | 0;
    }
    return partitionOfHash(hash, partitions);
  }
}
