import { shakeWords } from "@howdah/protocol/diagnoses/shake-words";
import { defineStrings } from "../../i18n/define-strings.ts";
import { language } from "../../i18n/language.ts";

/** Shared with the command line. */
export const words = shakeWords[language];

export const t = defineStrings(
  {
    shake: "Shake",
    command: "Shake the program",
    stop: "Stop shaking",
    empty: "Does your answer hold on a cluster?",
    emptyHint:
      "Shake runs your program with other splits, value orders and combiner passes, and compares the answers. It changes no file.",
    shaking: "Shaking…",
    stopped: "Stopped before the end.",
    lost: "The connection was lost, which stopped the shake.",
    trials: "Runs",
    findings: "What Shake found",
    holdsHint:
      "Shake can only show what this input brings out. Try one with ties, and with many values for a key.",
  },
  {
    shake: "搖晃測試",
    command: "對程式進行搖晃測試",
    stop: "停止搖晃測試",
    empty: "你的答案在叢集上還會一樣嗎？",
    emptyHint: "搖晃測試會用不同的分割、值的順序與 combiner 次數執行程式，再比較答案。它不會更動任何檔案。",
    shaking: "正在搖晃測試…",
    stopped: "尚未完成就已停止。",
    lost: "連線中斷，搖晃測試已停止。",
    trials: "各次執行",
    findings: "搖晃測試的發現",
    holdsHint: "搖晃測試只能找出這份輸入會引發的問題。請試試含有平手情況、每個鍵有許多值的輸入。",
  },
);

export const errors = defineStrings(
  { "shake-replaced": "You started another shake, which stopped this one." },
  { "shake-replaced": "你開始了另一個搖晃測試，所以這一個已停止。" },
);
