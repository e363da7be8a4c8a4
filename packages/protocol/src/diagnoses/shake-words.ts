import type { Trial, TrialId, Verdict } from "../coach.ts";
import type { Language } from "./explain.ts";

export interface ShakeWords {
  readonly verdicts: Record<Verdict, string>;
  readonly outcomes: Record<Trial["outcome"], string>;
  readonly trials: Record<TrialId, (trial: Trial) => string>;
  readonly noLine: string;
  readonly runFailed: string;
  key(key: string, changedKeys: number): string;
  exitCode(code: number): string;
}

function counted(label: string, count: number | undefined, unit: (count: number) => string): string {
  return count === undefined ? label : label + unit(count);
}

const maps = (count: number): string => ` (${count} ${count === 1 ? "map" : "maps"})`;
const chineseMaps = (count: number): string => `（${count} 個 map）`;

export const shakeWords: Record<Language, ShakeWords> = {
  en: {
    verdicts: {
      holds: "The answer holds on this input.",
      changes: "The answer changes. On a cluster this program could give either result.",
      "no-job": "The program starts no job, so there is nothing to shake.",
      "cannot-run": "The program cannot run, so it was not shaken.",
    },
    outcomes: {
      waiting: "waiting",
      ran: "ran",
      same: "same",
      rounded: "same but for rounding",
      noted: "note",
      changed: "changed",
      skipped: "skipped: too large",
    },
    trials: {
      first: () => "As written",
      again: () => "As written, again",
      "no-combiner": () => "Combiner not run",
      "combiner-twice": () => "Combiner run twice",
      "reversed-values": () => "Values in reverse order",
      "shuffled-values": () => "Values shuffled",
      "few-splits": (trial) => counted("A few splits", trial.maps, maps),
      "more-splits": (trial) => counted("More splits", trial.maps, maps),
      "many-splits": (trial) => counted("Many splits", trial.maps, maps),
      "more-reducers": (trial) =>
        counted("More reducers", trial.reduces || undefined, (count) => ` (${count})`),
      "one-reducer": () => "One reducer",
    },
    noLine: "(no such line)",
    runFailed: "the run failed",
    key: (key, changedKeys) => `Key ${key}${changedKeys > 1 ? `, one of ${changedKeys} that changed` : ""}`,
    exitCode: (code) => `Exit code ${code}`,
  },
  "zh-TW": {
    verdicts: {
      holds: "在這份輸入上，答案保持不變。",
      changes: "答案會改變。在叢集上，這個程式可能得到其中任何一種結果。",
      "no-job": "程式沒有啟動任何工作，所以沒有可以搖晃測試的內容。",
      "cannot-run": "程式無法執行，所以沒有進行搖晃測試。",
    },
    outcomes: {
      waiting: "等待中",
      ran: "已執行",
      same: "相同",
      rounded: "只有捨入誤差",
      noted: "附註",
      changed: "改變",
      skipped: "略過：規模太大",
    },
    trials: {
      first: () => "原樣執行",
      again: () => "原樣再執行一次",
      "no-combiner": () => "不執行 combiner",
      "combiner-twice": () => "執行 combiner 兩次",
      "reversed-values": () => "值的順序顛倒",
      "shuffled-values": () => "值的順序打亂",
      "few-splits": (trial) => counted("少量分割", trial.maps, chineseMaps),
      "more-splits": (trial) => counted("較多分割", trial.maps, chineseMaps),
      "many-splits": (trial) => counted("大量分割", trial.maps, chineseMaps),
      "more-reducers": (trial) =>
        counted("更多 reducer", trial.reduces || undefined, (count) => `（${count} 個）`),
      "one-reducer": () => "只用一個 reducer",
    },
    noLine: "（沒有這一行）",
    runFailed: "執行失敗",
    key: (key, changedKeys) => `鍵 ${key}${changedKeys > 1 ? `（共有 ${changedKeys} 個鍵改變）` : ""}`,
    exitCode: (code) => `結束代碼 ${code}`,
  },
};
