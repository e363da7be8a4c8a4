import { BLOCK_ITEMS, joinBlocks } from "@howdah/hadoop/blocks";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { decodeTrusted, writeUtf8 } from "../bytes/utf8.ts";
import { GroupValues } from "./group-values.ts";

const builtInJoin = Array.prototype.join;
const joined = new ByteWriter();
const separatorBytes = new ByteWriter();

/** What the compiler makes of a reducer's `[...values]`. */
export function listOf(values: Iterable<unknown>): unknown[] {
  if (!(values instanceof GroupValues)) return [...values];
  values.startLoop();
  const blocks: unknown[][] = [];
  let block = nextBlock(values);
  for (; block.length === BLOCK_ITEMS; block = nextBlock(values)) blocks.push(block);
  values.loopHasEnded = true;
  return joinBlocks(blocks, block);
}

function nextBlock(values: GroupValues): unknown[] {
  const block: unknown[] = [];
  while (block.length < BLOCK_ITEMS && values.hasNext()) block[block.length] = values.groups.readValue();
  return block;
}

/** What it makes of `[...values].join(separator)`. Texts are joined as bytes, with no string for each. */
export function joinOf(values: Iterable<unknown>, separator?: string): string {
  if (!(values instanceof GroupValues) || !values.groups.copiesTexts || Array.prototype.join !== builtInJoin)
    return listOf(values).join(separator);
  values.startLoop();
  const { groups } = values;
  const first = values.hasNext() ? (groups.readValue() as string) : "";
  values.loopHasEnded = true;
  if (!groups.hasValue()) return first;
  joined.position = separatorBytes.position = 0;
  writeUtf8(joined, first);
  writeUtf8(separatorBytes, separator ?? ",");
  while (groups.hasValue()) groups.copyTexts(joined, separatorBytes);
  return decodeTrusted(joined.take(), 0);
}
