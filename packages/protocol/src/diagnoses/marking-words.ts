import type { KeyDifference } from "../comparison.ts";
import type { FaultId, MarkingFault } from "../marking.ts";
import type { Language } from "./explain.ts";

export interface MarkingWords {
  readonly faults: Record<FaultId, string>;
  readonly passed: string;
  readonly failed: string;
  readonly expected: string;
  readonly yours: string;
  hiddenInput(number: number): string;
  row(number: string): string;
  shuffle(bytes: number): string;
  points(points: number, maxPoints: number): string;
}

export const markingWords: Record<Language, MarkingWords> = {
  en: {
    faults: {
      "run-failed": "The program ended with exit code {{exitCode}}.",
      "no-output": "There is nothing at {{path}}, where the answer is looked for.",
      "output-unreadable": "The answer cannot be read: it is too large, or a packed file in it is damaged.",
      "wrong-rows": "Wrong rows: {{count}}",
      "missing-rows": "Missing rows: {{count}}",
      "extra-rows": "Extra rows: {{count}}",
      "wrong-order": "The rows are right, but their order is not.",
      "missing-files": "Missing: {{names}}",
      "extra-files": "Should not be there: {{names}}",
      "main-read-input": "main tried to read or move {{path}}. In this lab only a job may read the input.",
      "not-a-job": "{{path}} is not as a job wrote it. In this lab the answer must be a job's output.",
      "shuffle-too-large":
        "The shuffle took {{bytes}} bytes, and this lab allows {{limit}}. Write less from the mapper, or add a combiner.",
      "shake-changes": "The answer does not survive Shake: on a cluster it could come out otherwise.",
    },
    passed: "Passed",
    failed: "Failed",
    expected: "Expected",
    yours: "Yours",
    hiddenInput: (number) => `Hidden input ${number}`,
    row: (number) => `Row ${number}`,
    shuffle: (bytes) => `shuffle: ${bytes} bytes`,
    points: (points, maxPoints) => `${points} of ${maxPoints} ${maxPoints === 1 ? "point" : "points"}`,
  },
  "zh-TW": {
    faults: {
      "run-failed": "程式以結束代碼 {{exitCode}} 結束。",
      "no-output": "答案應該在 {{path}}，但那裡沒有東西。",
      "output-unreadable": "無法讀取答案：內容太大，或其中的壓縮檔已損毀。",
      "wrong-rows": "錯誤的列：{{count}}",
      "missing-rows": "缺少的列：{{count}}",
      "extra-rows": "多出的列：{{count}}",
      "wrong-order": "每一列都正確，但順序不對。",
      "missing-files": "缺少：{{names}}",
      "extra-files": "不該出現：{{names}}",
      "main-read-input": "main 試圖讀取或移動 {{path}}。這個實驗只允許工作讀取輸入。",
      "not-a-job": "{{path}} 不是工作寫出的原樣。這個實驗的答案必須是工作的輸出。",
      "shuffle-too-large":
        "Shuffle 用了 {{bytes}} 位元組，這個實驗的上限是 {{limit}}。請減少 mapper 的輸出，或加上 combiner。",
      "shake-changes": "答案沒有通過搖晃測試：在叢集上可能得到不同的結果。",
    },
    passed: "通過",
    failed: "未通過",
    expected: "預期",
    yours: "你的",
    hiddenInput: (number) => `隱藏輸入 ${number}`,
    row: (number) => `第 ${number} 列`,
    shuffle: (bytes) => `shuffle：${bytes} 位元組`,
    points: (points, maxPoints) => `${points} / ${maxPoints} 分`,
  },
};

export function faultText({ id, details }: MarkingFault, language: Language): string {
  return markingWords[language].faults[id].replace(/\{\{(\w+)\}\}/g, (_, name) => `${details[name] ?? "?"}`);
}

/** The file and the row's number, where either tells more than the row itself. */
export function placeOfRow({ output, key, left, right }: KeyDifference, language: Language): string {
  const isNumbered = /^#\d+$/.test(key) && !(left[0] ?? right[0])?.startsWith(key);
  const parts = [
    /^(part|printed)$/.test(output) ? "" : output,
    isNumbered ? markingWords[language].row(key.slice(1)) : "",
  ];
  return parts.filter((part) => part !== "").join(", ");
}
