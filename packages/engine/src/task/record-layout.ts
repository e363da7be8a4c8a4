import type { Configuration } from "@howdah/hadoop/conf/configuration";
import {
  type KeyComparator,
  makeComparator,
  mapKeyType,
  mapValueType,
} from "@howdah/hadoop/jobs/job-classes";
import { misfitError } from "@howdah/hadoop/writables/misfit";
import { structureOf } from "@howdah/hadoop/writables/type-tree";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { Codec } from "../codecs/codec.ts";
import { keyCodec } from "../codecs/key-codecs.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";

/** Each attempt has types of its own, and a new codec for each would throw away the code compiled for the last. */
function keptByStructure(make: (type: KnownWritable) => Codec): (type: KnownWritable) => Codec {
  const codecs = new Map<string, Codec>();
  return (type) => {
    const structure = JSON.stringify(structureOf(type));
    if (!codecs.has(structure)) codecs.set(structure, make(type));
    return codecs.get(structure)!;
  };
}

const keptKeyCodec = keptByStructure(keyCodec);
const keptWireCodec = keptByStructure(wireCodec);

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
    this.keyCodec = keptKeyCodec(this.keyType);
    this.valueCodec = keptWireCodec(this.valueType);
    this.compare = sortComparator === undefined ? undefined : makeComparator(sortComparator, conf);
  }

  misfit(role: "key" | "value", found: unknown, from: "map" | "combine"): Error {
    return role === "key"
      ? misfitError(this.keyType, found, { role, from, setter: "setMapOutputKeyClass" })
      : misfitError(this.valueType, found, { role, from, setter: "setMapOutputValueClass" });
  }
}
