import fc from "fast-check";
import { expect, test } from "vitest";
import { split } from "./split.ts";

test("split gives what the built-in one gives", () => {
  const text = (maxLength: number) => fc.string({ unit: fc.constantFrom(",", "a", "虎", "😀"), maxLength });
  const separator = fc.oneof(text(2), fc.constantFrom(undefined, /,+/, /(a)/, 1));
  fc.assert(
    fc.property(text(12), separator, fc.constantFrom(undefined, 0, 2, -1), (line, on, limit) => {
      expect(split.call(line, on, limit)).toEqual(line.split(on, limit));
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(() => split.call(undefined, ",")).toThrow(TypeError);
});
