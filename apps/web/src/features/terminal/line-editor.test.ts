import { expect, test } from "vitest";
import { EMPTY_LINE, editLine, splitKeys } from "./line-editor.ts";

const NOTATION: Record<string, string> = {
  "←": "\x1b[D",
  "→": "\x1b[C",
  "⇤": "\x1b[H",
  "⌫": "\x7f",
  "⌦": "\x1b[3~",
  "⇠": "\x1b[1;5D",
  "⨯": "\x17",
};

test.each([
  ["雲端←⌫天", "天|端"],
  ["a👨‍👩‍👧𠮷⌫⌫", "a|"],
  ["ab⇤←⌦→→c", "bc|"],
  ["ls -l  ⇠", "ls |-l  "],
  ["cat a b ⨯⨯", "cat |"],
  ["a\x1b[15~\x1bOP\x00b", "ab|"],
])("%s gives %s", (typed, expected) => {
  const data = [...typed].map((character) => NOTATION[character] ?? character).join("");
  const { before, after } = splitKeys(data).reduce(editLine, EMPTY_LINE);
  expect(`${before}|${after}`).toBe(expected);
});
