import type { Localized } from "@howdah/protocol/localized";
import { invalidFile } from "./lab-error.ts";

/** What word processors, input methods and Windows paths put into JSON. The earliest in the text is named. */
const TYPING_FAULTS: readonly (readonly [RegExp, Localized])[] = [
  [/[“”„‘’＂「」']/, { en: 'use straight double quotes (")', "zh-TW": '請改用半形的直雙引號（"）' }],
  [
    /[，：｛｝［］０-９．]/,
    { en: "use half-width punctuation and digits", "zh-TW": "請改用半形的標點與數字" },
  ],
  [/[^\S \t\n]|\p{Cf}/u, { en: "use a plain space", "zh-TW": "請改用半形空白" }],
  [/\/[/*]/, { en: "JSON has no comments", "zh-TW": "JSON 不能有註解" }],
  [/,(?=\s*[}\]])/, { en: "remove the comma after the last item", "zh-TW": "請刪除最後一項後面的逗號" }],
];
const STRING = /"(?:[^"\\\n]|\\.)*"/g;
const STRING_OR_BRACE = new RegExp(`(${STRING.source})(\\s*:)?|[{}]`, "g");

/** Throws a LabError with the line at fault, which `JSON.parse` does not always give. */
export function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const { index, advice } = typingFault(text) ?? {
      index: Number(/position (\d+)/.exec(message)?.[1]),
      advice: { en: message, "zh-TW": message },
    };
    const line = Number.isNaN(index) ? undefined : lineAt(text, index);
    throw invalidFile(path, {
      en: `${line ? `line ${line}` : "it"} is not valid JSON: ${advice.en}`,
      "zh-TW": `${line ? `第 ${line} 行` : "這"}不是有效的 JSON：${advice["zh-TW"]}`,
    });
  }
}

function typingFault(text: string): { index: number; advice: Localized } | undefined {
  const betweenStrings = text.replace(STRING, (string) => "_".repeat(string.length));
  const found = TYPING_FAULTS.map(([pattern, advice]) => ({ index: betweenStrings.search(pattern), advice }));
  const backslash = [...text.matchAll(/\\(u[\da-fA-F]{4}|["\\/bfnrt])?/g)].find(([, escaped]) => !escaped);
  found.push({
    index: backslash?.index ?? -1,
    advice: { en: "write / in a path, or \\\\ for a backslash", "zh-TW": "路徑請用 /，反斜線請寫成 \\\\" },
  });
  return found.filter(({ index }) => index >= 0).sort((left, right) => left.index - right.index)[0];
}

/** In valid JSON, of which `JSON.parse` would keep only the last value. */
export function checkNamesDiffer(path: string, text: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const [names, name] = [objects.at(-1)!, JSON.parse(string!)];
    if (names.has(name))
      throw invalidFile(path, {
        en: `line ${lineAt(text, index)} gives ${string} a second time; make one of the two`,
        "zh-TW": `第 ${lineAt(text, index)} 行再次設定了 ${string}，請合併成一項`,
      });
    names.add(name);
  }
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
