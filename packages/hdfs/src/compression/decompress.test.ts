import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decompress } from "./decompress.ts";

const PACKED = {
  "a.gz": gzipSync("one\n"),
  "a.bz2": Buffer.from("QlpoOTFBWSZTWXgTwIIAAAHBAAAQAgGgACGaaDNNDLxdyRThQkHgTwII", "base64"),
  "a.deflate": deflateSync("one\n"),
};
const unpack = (name: string, ...chunks: Buffer[]) => text(decompress(name, Readable.from(chunks)));

test.each(Object.entries(PACKED))(
  "%s is unpacked, and a cut or foreign file is named",
  async (name, bytes) => {
    expect(await unpack(name, bytes.subarray(0, 5), bytes.subarray(5))).toBe("one\n");
    for (const length of [3, bytes.length >> 1, bytes.length - 2]) {
      await expect(unpack(name, bytes.subarray(0, length))).rejects.toThrow(`${name} is cut short`);
    }
    await expect(unpack(name, Buffer.from("plain text, not packed"))).rejects.toThrow(`${name} is not a`);
  },
);

test.each(["a.gz", "a.bz2"] as const)("every member of a joined %s is read", async (name) => {
  expect(await unpack(name, PACKED[name], PACKED[name], PACKED[name])).toBe("one\none\none\n");
});

test.each(Object.keys(PACKED))("a failure to read %s is passed on as it is", async (name) => {
  const source = new Readable({ read: () => void source.destroy(new Error("gone")) });
  await expect(text(decompress(name, source))).rejects.toThrow(/^gone$/);
});

test("an extension counts in any case", async () => {
  expect(await unpack("a.GZ", PACKED["a.gz"])).toBe("one\n");
});

test("other names pass through", async () => {
  expect(await unpack("a.gz.txt", Buffer.from("x"))).toBe("x");
});
