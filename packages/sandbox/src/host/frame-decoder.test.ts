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

test("any bytes give frames, a wait or an error, and never more than arrived", () => {
  const anyFrame = fc
    .tuple(fc.oneof(fc.json(), fc.string()), fc.uint8Array(), fc.option(fc.nat(2 ** 21), { nil: undefined }))
    .map(([header, body, statedBytes]) => frame(header, body, statedBytes));
  fc.assert(
    fc.property(fc.array(fc.oneof(anyFrame, fc.uint8Array())), (chunks) => {
      const decoder = new FrameDecoder();
      try {
        for (const chunk of chunks) {
          decoder.push(Buffer.from(chunk));
          for (let next = decoder.next(); next; next = decoder.next())
            expect(Buffer.concat(next.body)).toHaveLength(next.bodyBytes);
          expect(decoder.bufferedBytes).toBeGreaterThanOrEqual(0);
        }
      } catch (error) {
        if (!(error instanceof SyntaxError)) expect(error).toEqual(new Error("the request is too large"));
      }
    }),
    { seed: 20270101, numRuns: 300 },
  );
});

test("any header is a call, or is refused in a few words", () => {
  const anyOp = fc.constantFrom("read", "done", "failed", "submit", "splits", "copy", "exit", "constructor");
  const anyName = fc.constantFrom("id", "path", "job", "inputs", "counters", "failure", "code", "__proto__");
  fc.assert(
    fc.property(anyOp, fc.dictionary(anyName, fc.jsonValue()), (op, fields) => {
      let outcome: string;
      try {
        outcome = parseCall(JSON.parse(JSON.stringify({ op, ...fields }))).op;
      } catch (error) {
        outcome = (error as Error).message;
      }
      expect(outcome).toMatch(new RegExp(`^(${op}|.{1,200} is (not valid|past its limit of \\d+))$`, "s"));
    }),
    { seed: 20270101, numRuns: 300 },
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
