// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the cases are source code
import ts from "typescript";
import { expect, test } from "vitest";
import { findFullWidth, halfWidth } from "./full-width.ts";

function fixed(code: string) {
  const offsets = findFullWidth(ts, code);
  return code
    .split("")
    .map((character, offset) => (offsets.includes(offset) ? halfWidth(character) : character))
    .join("");
}

test.each([
  ["f（a，b）；", "f(a,b);"],
  ["a。b【0】", "a.b[0]"],
  ["ｌｅｔ a ＝ １", "let a = 1"],
  ['f（"你好，世界"）', 'f("你好，世界")'],
  ["f(“你好，世界”)；", 'f("你好，世界");'],
  ['f("http://a")；', 'f("http://a");'],
  ["f(`，${g（）}。`)", "f(`，${g()}。`)"],
  ['/* "（ */ f（） // ）', '/* "（ */ f() // ）'],
])("%s becomes %s", (code, wanted) => {
  expect(fixed(code)).toBe(wanted);
});

test.each(["line.split(/[，。]/)", "/** 說明： */ let 名稱 = '「引號」';", "let a = `//`; // 好。"])(
  "%s is left alone",
  (code) => {
    expect(fixed(code)).toBe(code);
  },
);
