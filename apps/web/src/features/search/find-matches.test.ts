import { expect, test } from "vitest";
import { findMatches, type Query, toRegExp } from "./find-matches.ts";

const plain = { matchesCase: false, isRegularExpression: false };
const find = (query: Partial<Query> & { pattern: string }, text: string) =>
  findMatches(toRegExp({ ...plain, ...query })!, [["a.ts", text]]);
const places = (...args: Parameters<typeof find>) =>
  find(...args).map(({ line, column }) => `${line}:${column}`);

test("places are those that the editor shows, whatever the line endings", () => {
  expect(places({ pattern: "雲" }, "\ufeff雲\r\na 雲 雲\r\r雲")).toEqual(["1:1", "2:3", "2:5", "4:1"]);
});

test("plain text is taken literally, in either case unless asked", () => {
  expect(places({ pattern: "a.b(" }, "axb( A.B( a.b(")).toEqual(["1:6", "1:11"]);
  expect(places({ pattern: "a.b(", matchesCase: true }, "axb( A.B( a.b(")).toEqual(["1:11"]);
});

test("a regular expression gives no empty matches, and a broken one no search", () => {
  expect(find({ pattern: "\\d*", isRegularExpression: true }, "  n = 42;")).toMatchObject([
    { excerpt: ["n = ", "42", ";"] },
  ]);
  expect(toRegExp({ ...plain, pattern: "(", isRegularExpression: true })).toBeUndefined();
});

test.each([1999, 2000, 2001])("of %d matches, up to 2,000 are given", (count) => {
  expect(find({ pattern: "a" }, "a".repeat(count))).toHaveLength(Math.min(count, 2000));
});
