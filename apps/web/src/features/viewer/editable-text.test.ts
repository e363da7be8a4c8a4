import { expect, test } from "vitest";
import { fromEditable, toEditable } from "./editable-text.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);

test.each(["", "a\nb", "\ufeff中\r\n文\r\n", "a\rb\r"])("%j is written back as it was read", async (text) => {
  const editable = toEditable(bytesOf(text));
  expect(editable.text).not.toMatch(/[\r\ufeff]/);
  expect(editable.hasMixedEndings).toBe(false);
  expect(new Uint8Array(await fromEditable(editable).arrayBuffer())).toEqual(bytesOf(text));
});

test("mixed line endings are noticed, and bytes that are not UTF-8 refused", () => {
  expect(toEditable(bytesOf("a\r\nb\n"))).toMatchObject({ lineEnding: "\r\n", hasMixedEndings: true });
  expect(() => toEditable(Uint8Array.of(0xa4, 0xa4))).toThrow();
});
