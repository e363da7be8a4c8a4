import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    dataFlow: "Data flow",
    lineage: "Lineage",
    traceBack: "Trace a line back",
    traceForward: "Follow a line forward",
    clickALine: "Click any line, or choose one with ↑ ↓ and Enter.",
    whichJob: "Job to follow lines through",
    backThrough: "Back through {{jobId}}",
    forwardThrough: "Forward through {{jobId}}",
    replaying: "Replaying the job's tasks…",
    mapTask: "Map {{index}}",
    reduceTask: "Reduce {{index}}",
    empty: "(empty)",
    more: "and {{count, number}} more",
  },
  {
    dataFlow: "資料流",
    lineage: "資料來歷",
    traceBack: "追溯某一行的來源",
    traceForward: "追蹤某一行的去向",
    clickALine: "點選任一行，或用 ↑ ↓ 與 Enter 選擇。",
    whichJob: "要追蹤的工作",
    backThrough: "經由 {{jobId}} 往回追溯",
    forwardThrough: "經由 {{jobId}} 往後追蹤",
    replaying: "正在重播這個工作的任務…",
    mapTask: "Map {{index}}",
    reduceTask: "Reduce {{index}}",
    empty: "（空白）",
    more: "還有 {{count, number}} 筆",
  },
);

export const errors = defineStrings(
  {
    "replay-gone":
      "This job can no longer be replayed. A job is kept for {{days}} days, if it is among your last {{runs}} runs and not too much of its input has been deleted. Run it again.",
    "file-not-kept":
      "This job cannot be replayed, because {{path}} was too large to keep. A job keeps {{megabytes}} MB in all of files from -files and from a scratch copy.",
    "local-file-not-kept":
      "This job cannot be replayed, because a task copies the local file {{path}}, which is not kept. Copy it in main, or pass it with -files.",
    "replay-differs":
      "Run again, {{kind}} task {{index}} did not write what it wrote in the job, so a replay would not show the truth. The program may read the clock, or files that have changed.",
    "replay-failed": "The replay failed: {{reason}}",
    "replay-unreadable": "The program changes JavaScript's built-ins, so its records cannot be watched.",
    "too-many-replays": "You already have {{limit}} replays running. Wait for one to end.",
    "too-many-maps": "That split size makes more than {{limit}} maps. Choose a larger one.",
    "job-still-running": "A job can be replayed only once it has ended.",
    "job-not-succeeded": "Only a job that succeeded has a data flow and a lineage.",
    "record-not-found": "The job has no record there.",
    "records-span-lines":
      "Some records of this SequenceFile take several lines, so a line cannot be matched with its record. Follow one from the data flow.",
    "file-not-of-job": "{{path}} has changed since the job ran, so its lines are no longer the job's.",
  },
  {
    "replay-gone":
      "這個工作已無法重播。工作會保留 {{days}} 天，前提是它在你最近 {{runs}} 次執行之內，且被刪除的輸入不算太多。請重新執行。",
    "file-not-kept":
      "{{path}} 太大而沒有保留，因此這個工作無法重播。來自 -files 與暫存副本的檔案，每個工作合計只保留 {{megabytes}} MB。",
    "local-file-not-kept":
      "有任務複製了本機檔案 {{path}}，而它沒有被保留，因此這個工作無法重播。請改在 main 中複製，或用 -files 傳入。",
    "replay-differs":
      "{{kind}} 任務 {{index}} 重跑後寫出的內容與當時不同，重播無法呈現真實情況。程式可能讀取了時間，或讀取了後來被更動的檔案。",
    "replay-failed": "重播失敗：{{reason}}",
    "replay-unreadable": "程式更動了 JavaScript 的內建物件，因此無法觀察它的記錄。",
    "too-many-replays": "你已經有 {{limit}} 個重播正在進行，請等其中一個結束。",
    "too-many-maps": "這個 split 大小會產生超過 {{limit}} 個 map，請選大一點的。",
    "job-still-running": "工作結束後才能重播。",
    "job-not-succeeded": "只有成功的工作才有資料流與資料來歷。",
    "record-not-found": "這個工作在該位置沒有記錄。",
    "records-span-lines":
      "這個 SequenceFile 有些記錄佔了好幾行，無法判斷某一行屬於哪一筆記錄。請改從資料流追蹤。",
    "file-not-of-job": "{{path}} 在工作執行後已被更動，其中的內容不再屬於這個工作。",
  },
);
