import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCall } from "../calls.ts";
import { FrameDecoder } from "./frame-decoder.ts";

function frame(header: string, body: Uint8Array, bodyBytes = body.length) {
  const prefix = Buffer.alloc(8);
  prefix.writeUInt32BE(Buffer.byteLength(header));
  prefix.writeUInt32BE(bodyBytes, 4);
  return Buffer.concat([prefix, Buffer.from(header), body]);
}

test("frames come out whole however the bytes arrive", () => {
  const anyFrames = fc.array(fc.tuple(fc.string({ unit: "grapheme" }), fc.uint8Array()));
  fc.assert(
    fc.property(anyFrames, fc.integer({ min: 1, max: 50 }), (frames, chunkBytes) => {
      const bytes = Buffer.concat(frames.map(([header, body]) => frame(JSON.stringify(header), body)));
      const decoder = new FrameDecoder();
      const decoded = [];
      for (let start = 0; start < bytes.length; start += chunkBytes) {
        decoder.push(bytes.subarray(start, start + chunkBytes));
        for (let next = decoder.next(); next; next = decoder.next()) {
          decoded.push([next.header, Uint8Array.from(Buffer.concat(next.body))]);
        }
      }
      expect(decoded).toEqual(frames);
    }),
    { seed: 20270101 },
  );
});

test("a frame past the limit is refused before its bytes are awaited", () => {
  const decoder = new FrameDecoder();
  decoder.push(frame("{}", new Uint8Array(0), 2 ** 20 + 1));
  expect(() => decoder.next()).toThrow("too large");
});

test.each([
  [{ op: "read", source: "input", id: 0, position: -1, length: 1 }, "position is not valid"],
  [{ op: "read", source: "input", id: 0, position: 0, length: 2 ** 30 }, "length is past its limit"],
  [{ op: "stat", path: "x".repeat(8001) }, "path is past its limit of 8000"],
  [{ op: "done", counters: [["g", "n", 0.5]], status: "" }, "counters.0.2 is not valid"],
  [{ op: "spawn" }, "op is not valid"],
  [null, "the request is not valid"],
])("a call outside the schema is refused by field (%#)", (header, words) => {
  expect(() => parseCall(header)).toThrow(words);
});
