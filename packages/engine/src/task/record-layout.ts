import type { Configuration } from "@howdah/hadoop/conf/configuration";
import {
  type KeyComparator,
  makeComparator,
  mapKeyType,
  mapValueType,
} from "@howdah/hadoop/jobs/job-classes";
import { misfitError } from "@howdah/hadoop/writables/misfit";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { Codec } from "../codecs/codec.ts";
import { keyCodec } from "../codecs/key-codecs.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";

/** How a job's records are encoded and ordered between map and reduce. */
export class RecordLayout {
  readonly keyType: KnownWritable;
  readonly valueType: KnownWritable;
  readonly keyCodec: Codec;
  readonly valueCodec: Codec;
  /** The program's own sort comparator. Without one, keys sort by their bytes. */
  readonly compare: KeyComparator | undefined;

  constructor(conf: Configuration) {
    const { sortComparator } = conf.classes;
    this.keyType = mapKeyType(conf);
    this.valueType = mapValueType(conf);
    this.keyCodec = keyCodec(this.keyType);
    this.valueCodec = wireCodec(this.valueType);
    this.compare = sortComparator === undefined ? undefined : makeComparator(sortComparator, conf);
  }

  misfit(role: "key" | "value", found: unknown, from: "map" | "combine"): Error {
    return role === "key"
      ? misfitError(this.keyType, found, { role, from, setter: "setMapOutputKeyClass" })
      : misfitError(this.valueType, found, { role, from, setter: "setMapOutputValueClass" });
  }
}
