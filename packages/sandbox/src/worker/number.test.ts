import fc from "fast-check";
import { expect, test } from "vitest";
import { number } from "./number.ts";

test("number reads what the built-in one reads", () => {
  const digits = (maxLength) => fc.string({ unit: fc.constantFrom(..."0123456789"), maxLength, size: "max" });
  const decimal = fc
    .tuple(fc.constantFrom("", "-"), digits(12), fc.constantFrom("", "."), digits(12))
    .map((parts) => parts.join(""));
  const odd = fc.string({ unit: fc.constantFrom(..."09.-+ ex/:\n١"), maxLength: 5 });
  const other = fc.constantFrom(undefined, null, true, 5n, -0, [7], new Date(3), "Infinity");
  fc.assert(
    fc.property(fc.oneof(decimal, odd, other), (value) => Object.is(number(value), Number(value))),
    { seed: 1, numRuns: 20_000 },
  );
  expect(number()).toBe(0);
  expect(() => number(Symbol())).toThrow(TypeError);
});

test("it is a class with the same members", () => {
  class Cents extends number {}
  expect(new Cents("250")).toBeInstanceOf(Cents);
  expect(new Cents("250").toFixed(1)).toBe("250.0");
  expect(Object(5)).toBeInstanceOf(number);
  expect(Object.getOwnPropertyDescriptors(number)).toEqual(Object.getOwnPropertyDescriptors(Number));
});
