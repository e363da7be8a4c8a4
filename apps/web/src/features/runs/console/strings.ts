import { defineStrings } from "../../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    empty: "Nothing has run yet",
    emptyHint: "Press Run on Hadoop ({{shortcut}}). What your program and its jobs print appears here.",
    pickRun: "Run to show",
    summary: "Jobs and problems of this run",
    queuePosition: "Waiting in the queue, in place {{position}}",
    exitCode: "exit code {{code}}",
    terminal: "from the terminal",
    "command-line": "from howdah run",
    noJobs: "The program started no job.",
  },
  {
    empty: "還沒有執行過任何程式",
    emptyHint: "請按「在 Hadoop 上執行」（{{shortcut}}）。程式與工作印出的內容都會顯示在這裡。",
    pickRun: "要顯示的執行紀錄",
    summary: "這次執行的工作與問題",
    queuePosition: "排隊等候中，目前是第 {{position}} 位",
    exitCode: "結束代碼 {{code}}",
    terminal: "來自終端機",
    "command-line": "來自 howdah run",
    noJobs: "程式沒有啟動任何工作。",
  },
);
